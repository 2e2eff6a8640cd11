"""Telling a list's entries from what surrounds them: a title in front, headings and remarks after."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise, takewhile

from armies.dba.lists import MOST_BASES, USUAL_BASES
from armies.dba.notation import vocabulary as words
from armies.dba.notation.tokens import END, Kind, Token, at, holds

# So many plain words, with no count, make a sentence rather than the name of some troops.
WORDS_IN_A_SENTENCE = 4
# In tokens. It keeps the work on a very long fragment from growing as the square of its length.
LONGEST_PHRASE = 40


@dataclass
class Fragment:
    """The tokens between two separators."""

    tokens: list[Token]
    after_comma: bool = False
    before_comma: bool = False

    def having(self, kind: Kind) -> list[Token]:
        return [token for token in self.tokens if token.kind is kind]

    @property
    def words(self) -> list[str]:
        return [token.text for token in self.having(Kind.WORD) if not token.text.isdecimal()]

    @property
    def has_code(self) -> bool:
        return holds(self.tokens, Kind.CODE)

    @property
    def starts_with_count(self) -> bool:
        return self.tokens[0].kind is Kind.NUMBER and self.tokens[0].number <= MOST_BASES


@dataclass
class Layout:
    title: list[Token] = field(default_factory=list)
    entries: list[list[Token]] = field(default_factory=list)
    left_out: list[list[Token]] = field(default_factory=list)


def lay_out(tokens: list[Token]) -> Layout:
    layout = Layout()
    in_notes = False
    for fragment in _mend(_split(tokens)):
        if not layout.entries:
            start = _with_its_mark(fragment.tokens, _start_of_list(fragment))
            layout.title += fragment.tokens[:start]
            if fragment.tokens[start:]:
                layout.entries.append(fragment.tokens[start:])
        elif not _is_note(fragment, in_notes):
            layout.entries.append(fragment.tokens)
            in_notes = False
        elif in_notes:
            layout.left_out[-1] += fragment.tokens
        else:
            layout.left_out.append(fragment.tokens)
            in_notes = True
    return layout


def with_series_joined(layout: Layout) -> Layout:
    """“3 x knights (Kn), sergeants (Cv) or scouts (LH)” as one entry with three types."""
    entries: list[list[Token]] = []
    uncounted: list[list[Token]] = []
    for tokens in layout.entries:
        if not entries or holds(tokens, Kind.TIMES) or holds(tokens, Kind.GENERAL):
            entries += [*uncounted, tokens]
            uncounted = []
        elif Fragment(tokens).having(Kind.OR) and at(entries[-1], 1).kind is Kind.TIMES:
            for piece in [*uncounted, tokens]:
                entries[-1] = [*entries[-1], Token(Kind.OR, ",", piece[0].start, piece[0].start), *piece]
            uncounted = []
        else:
            uncounted.append(tokens)
    return replace(layout, entries=entries + uncounted)


def is_mark(tokens: Sequence[Token]) -> bool:
    """Whether these tokens say “general” and nothing more."""
    if len(tokens) > LONGEST_PHRASE:
        return False
    return holds(tokens, Kind.GENERAL) and all(
        token.kind in (Kind.GENERAL, Kind.PAUSE, Kind.TIMES, Kind.AND)
        or (token.text in words.AROUND_GENERAL and token.kind is not Kind.CODE)
        or is_mark(token.inside)
        for token in tokens
    )


def _split(tokens: list[Token]) -> list[Fragment]:
    fragments = [Fragment([])]
    for token in tokens:
        if token.kind is not Kind.BREAK:
            fragments[-1].tokens.append(token)
        elif fragments[-1].tokens:
            comma = fragments[-1].before_comma = token.text in (",", ";")
            fragments.append(Fragment([], after_comma=comma))
        elif token.text == "\n":
            fragments[-1].after_comma = False
    return [fragment for fragment in fragments if fragment.tokens]


def _mend(fragments: list[Fragment]) -> list[Fragment]:
    """Join the pieces of an entry that a comma or a wrapped line has cut."""
    mended = fragments[:1]
    for piece, following in pairwise(fragments):
        whole = mended[-1]
        if _runs_on(piece, following) or _awaits_its_code(whole, following):
            mended[-1] = Fragment(whole.tokens + following.tokens, whole.after_comma, following.before_comma)
        else:
            mended.append(following)
    return mended


def _runs_on(piece: Fragment, following: Fragment) -> bool:
    last, first = piece.tokens[-1], following.tokens[0]
    if last.kind in (Kind.OR, Kind.DISMOUNTS, Kind.MOUNTED) or first.kind is Kind.DISMOUNTS:
        return not piece.before_comma
    if first.kind is Kind.OR:
        is_either = first.text == "soit" and len(following.having(Kind.OR)) > 1
        return piece.has_code and following.has_code and not is_either
    if is_mark(following.tokens):  # “Cv, general”, but not “Cv, 1 general” or the heading “General:”.
        in_brackets = first.kind is Kind.BRACKETS
        is_entry = piece.has_code or piece.starts_with_count
        return in_brackets or (following.after_comma and is_entry and not following.starts_with_count)
    if piece.before_comma:
        return False
    if last.kind is Kind.TIMES or (last.kind is Kind.NUMBER and first.kind is Kind.TIMES):
        return not piece.has_code or at(piece.tokens, len(piece.tokens) - 2).kind is Kind.NUMBER
    return is_mark(piece.tokens) and not piece.starts_with_count


def _awaits_its_code(whole: Fragment, following: Fragment) -> bool:
    """As in “2 x archers, slingers or javelinmen (Ps)”."""
    if len(whole.tokens) > LONGEST_PHRASE or not whole.starts_with_count:
        return False
    if whole.has_code and not _ends_in_another_name(whole.tokens):
        return False
    if any(map(following.having, (Kind.NUMBER, Kind.GENERAL, Kind.CODE))):
        return False
    return following.has_code or (following.before_comma and not words.kind_named(following.words))


def _ends_in_another_name(tokens: list[Token]) -> bool:
    """As in “2 x archers (Ps) or Cretans”."""
    name = list(takewhile(lambda token: token.kind is Kind.WORD, reversed(tokens)))
    joint, brackets = (at(tokens, len(tokens) - len(name) - back) for back in (1, 2))
    is_type = words.kind_named([word.text for word in reversed(name)])
    return bool(name) and not is_type and joint.kind is Kind.OR and holds(brackets.inside, Kind.CODE)


def _start_of_list(fragment: Fragment) -> int:
    """How many of these tokens still belong to the title."""
    tokens = fragment.tokens
    runs_into_list = fragment.before_comma and tokens[-1].kind is Kind.CODE
    if (_is_sentence(fragment) and not runs_into_list) or not (fragment.has_code or _means_troops(fragment)):
        return len(tokens)
    start = 0
    for index, (token, after) in enumerate(pairwise([*tokens, END])):
        passed, rest = tokens[start:index][-LONGEST_PHRASE:], tokens[index + 1 : index + LONGEST_PHRASE]
        if token.kind is Kind.NUMBER and after.kind is Kind.TIMES:
            return start if is_mark(passed) or _has_unknown_code(passed) else index
        if token.kind is Kind.CODE or (holds(token.inside, Kind.CODE) and after.text != ":"):
            break
        is_year = token.text.isdecimal() and token.number > MOST_BASES and index > 0
        ends_title = token.kind is Kind.PAUSE and not (is_mark(passed) or _names_what_follows(passed, rest))
        if (token.kind is Kind.LABEL or is_year or ends_title) and rest:
            start = index + 1
        elif token.kind is Kind.NUMBER and _is_plain_title(passed) and not holds(rest, Kind.PAUSE):
            start = index
    return start


def _is_plain_title(passed: list[Token]) -> bool:
    return bool(passed) and passed[0].kind is passed[-1].kind is Kind.WORD and not holds(passed, Kind.GENERAL)


def _with_its_mark(tokens: list[Token], start: int) -> int:
    """In “Elam General: 1xLCh”, the title stops short of the mark."""
    last = start - 2 if at(tokens, start - 1).kind is Kind.PAUSE else start - 1
    return last if start < len(tokens) and is_mark([at(tokens, last)]) else start


def _names_what_follows(passed: list[Token], rest: list[Token]) -> bool:
    """As in “4 hoplites: Sp” or “Spears: 4”, where the colon ends no title."""
    if all(token.kind in (Kind.NUMBER, Kind.TIMES) for token in rest):
        return True
    counted = at(passed, 0).kind is Kind.NUMBER and passed[0].number < USUAL_BASES
    return counted and not holds(rest, Kind.TIMES) and not holds(rest, Kind.GENERAL)


def _means_troops(fragment: Fragment) -> bool:
    """Whether a fragment with no code was meant as an entry all the same, and must not be passed over."""
    tokens = fragment.tokens
    if holds(tokens, Kind.STRAY) and not fragment.words:
        return True
    if fragment.having(Kind.TIMES) or _has_unknown_code(tokens) or any(is_mark(t.inside) for t in tokens):
        return True
    if words.kind_named(fragment.words) and (fragment.having(Kind.NUMBER) or fragment.having(Kind.GENERAL)):
        return True
    if fragment.starts_with_count and words.phrase(fragment.words) in words.LIKELY:
        return True
    if fragment.before_comma and fragment.starts_with_count and not set(fragment.words) <= words.BASES:
        return tokens[0].text.isdigit()
    is_one_word = len(tokens) == 1 and tokens[0].kind is Kind.WORD
    is_named = fragment.before_comma and words.phrase(fragment.words) in words.NAMES
    return is_mark(tokens) or is_named or (is_one_word and len(tokens[0].text) == 2)


def _has_unknown_code(tokens: list[Token]) -> bool:
    """As in “3Zq”."""
    return any(
        len(figure.text) == 1 and figure.kind is Kind.NUMBER and figure.end == word.start
        for figure, word in pairwise(tokens)
        if word.kind is Kind.WORD and len(word.text) in (2, 3)
    )


def _is_sentence(fragment: Fragment) -> bool:
    """Prose, even if it mentions a code."""
    if fragment.starts_with_count or any(holds(token.inside, Kind.CODE) for token in fragment.tokens):
        return False
    if holds(fragment.tokens, Kind.TIMES) or any(is_mark(token.inside) for token in fragment.tokens):
        return False
    if fragment.having(Kind.GENERAL) and fragment.tokens[-1].kind in (Kind.CODE, Kind.GENERAL):
        return False
    if fragment.having(Kind.GENERAL) and not fragment.has_code and words.kind_named(fragment.words):
        return False
    # A title may stand before a colon, so only what follows the last one counts.
    pauses = [index for index, token in enumerate(fragment.tokens) if token.kind in (Kind.PAUSE, Kind.LABEL)]
    return len(Fragment(fragment.tokens[max(pauses, default=0) :]).words) >= WORDS_IN_A_SENTENCE


def _is_note(fragment: Fragment, in_notes: bool) -> bool:
    first = fragment.tokens[0]
    if _is_sentence(fragment) and (in_notes or not fragment.after_comma):
        return True
    if fragment.has_code or fragment.having(Kind.TIMES):
        return False
    if first.text in words.HEADINGS:
        return True
    if first.kind in (Kind.LABEL, Kind.BRACKETS):
        return not holds(fragment.tokens, Kind.GENERAL)
    if first.kind is Kind.NUMBER and fragment.words and set(fragment.words) <= words.BASES | words.HEADINGS:
        return True
    if in_notes and fragment.after_comma:
        return True
    if fragment.after_comma or fragment.starts_with_count or _means_troops(fragment):
        return False
    is_heading = fragment.tokens[-1].kind is Kind.PAUSE
    return is_heading or not words.kind_named(fragment.words)
