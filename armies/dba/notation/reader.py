"""Reading a whole list, and holding it to the limits of an army."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from itertools import dropwhile, groupby, takewhile

from django.utils.text import normalize_newlines
from django.utils.translation import gettext as _

from armies.army import LONGEST_NAME, LONGEST_REFERENCE
from armies.dba.lists import MOST_BASES, USUAL_BASES
from armies.dba.notation import suggestions
from armies.dba.notation import vocabulary as words
from armies.dba.notation.cursor import BareNumbers, Context
from armies.dba.notation.displays import in_notation
from armies.dba.notation.grammar import Parser
from armies.dba.notation.layout import Layout, lay_out, with_series_joined
from armies.dba.notation.reading import Entry, Reading, size
from armies.dba.notation.tokens import Kind, Token, at, holds, source, tidy, tokenize
from armies.unreadable import Unreadable, quote

MOST_CHARACTERS = 5000
MOST_FAULTS = 5


def read(text: str) -> Reading:
    """Raises Unreadable, and nothing else, whatever the text."""
    text = text.replace("\r\n", "\n")
    if len(normalize_newlines(text)) > MOST_CHARACTERS or len(text := tidy(text)) > 2 * MOST_CHARACTERS:
        raise Unreadable(_("A list has at most %(most)d characters.") % {"most": MOST_CHARACTERS})
    if not text.strip():
        raise Unreadable(_("The list is empty."))
    text = in_notation(text)
    tokens = tokenize(text.rstrip())
    if slashed := _with_slashes_as_commas(tokens):
        with suppress(Unreadable):
            reading = _read(lay_out(slashed), Context(text, BareNumbers.AS_WRITTEN))
            if _is_usual(reading):
                return _assuming(reading, _("The slashes were read as commas, which gives twelve bases."))

    layout, context = lay_out(tokens), Context(text, BareNumbers.AS_WRITTEN)
    reading = _read(layout, context)
    if not _is_usual(reading):
        # Someone who writes “1Cv” or “11LH” for a count means “4Sp” as one too.
        other = BareNumbers.COUNTS if context.met_glued_count else BareNumbers.FIGURES
        for bare_numbers in dict.fromkeys([other, BareNumbers.FIGURES]):
            with suppress(Unreadable):
                if _is_usual(second := _read(layout, Context(text, bare_numbers))):
                    return _assuming(second, _assumption(bare_numbers))
        with suppress(Unreadable):
            if _is_usual(joined := _read(with_series_joined(layout), Context(text, BareNumbers.AS_WRITTEN))):
                return _assuming(
                    joined, _("The commas between types were read as “or”, which gives twelve bases.")
                )
    return reading


def too_many_bases(total: int) -> str:
    return _("An army has at most %(most)d bases, and this one has %(total)d.") % {
        "most": MOST_BASES,
        "total": total,
    }


def _read(layout: Layout, context: Context) -> Reading:
    entries: list[Entry] = []
    faults: list[str] = []
    for fragment in layout.entries:
        try:
            entries += Parser(fragment, context).entries()
        except Unreadable as error:
            faults += error.faults
            if len(faults) == MOST_FAULTS:
                break
    if faults:
        raise Unreadable(*dict.fromkeys(faults))
    if not entries:
        unknown = [token.text for token in layout.title if token.kind is Kind.WORD]
        raise Unreadable.at(context.text, suggestions.advice(unknown))
    _check(entries)
    left_out = [
        _("“%(text)s” was taken for a note.") % {"text": quote(source(context.text, note))}
        for note in layout.left_out
    ]
    if layout.title:
        title = quote(source(context.text, layout.title)).rstrip(" :-=|")
        left_out.insert(0, _("“%(text)s” was taken for the title.") % {"text": title})
    if unused := dict.fromkeys(text for entry in layout.entries for text in _unused(entry, context)):
        left_out.append(_("These words were passed over: “%(words)s”.") % {"words": ", ".join(unused)})
    name, reference = _name_and_reference(layout.title, context.text)
    return Reading(name, reference, entries, list(dict.fromkeys(left_out + context.remarks)))


def _unused(tokens: Sequence[Token], context: Context) -> Iterator[str]:
    """The words of an entry that say more than its codes do, and that no remark has named yet."""
    unnoted = (token for token in tokens if token not in context.noted)
    for is_words, group in groupby(unnoted, lambda token: token.kind in (Kind.WORD, Kind.LABEL)):
        run = list(group)
        if not is_words:
            yield from (text for token in run for text in _unused(token.inside, context))
        elif not words.adds_nothing([token.text for token in run]):
            yield quote(source(context.text, run))


def _name_and_reference(title: list[Token], text: str) -> tuple[str, str]:
    """The first run of words in the title, and the numbers and dates around it."""
    from_first_word = dropwhile(lambda token: token.kind is not Kind.WORD, title)
    name = list(takewhile(lambda t: t.kind not in (Kind.LABEL, Kind.PAUSE, Kind.BRACKETS), from_first_word))
    labels = [t for token in title for t in (token, *token.inside) if t.kind is Kind.LABEL]
    reference = ", ".join(source(text, [label]) for label in labels)
    return quote(source(text, name).partition("\n")[0], LONGEST_NAME), quote(reference, LONGEST_REFERENCE)


def _check(entries: list[Entry]) -> None:
    if sum(entry.generals for entry in entries) > 1:
        marked = [quote(entry.text) for entry in entries if entry.generals][:MOST_FAULTS]
        raise Unreadable(
            _("An army has only one general, but more are marked: “%(entries)s”.")
            % {"entries": ", ".join(marked)}
        )
    total = 0
    for entry in entries:
        total += size(entry.options[0])
        if total > MOST_BASES:
            raise Unreadable.at(entry.text, too_many_bases(sum(size(each.options[0]) for each in entries)))


def _is_usual(reading: Reading) -> bool:
    return reading.first_choices().total == USUAL_BASES


def _assuming(reading: Reading, assumption: str) -> Reading:
    return replace(reading, remarks=[assumption, *reading.remarks])


def _assumption(bare_numbers: BareNumbers) -> str:
    if bare_numbers is BareNumbers.COUNTS:
        return _("The numbers before the codes were read as numbers of bases, which gives twelve.")
    return _("The numbers before the codes were read as figures on a base, which gives twelve bases.")


def _with_slashes_as_commas(tokens: list[Token]) -> list[Token] | None:
    """For “1xCv (Gen) / 8xSp / 3xPs”, a list with no other separator."""
    slashes = {
        index
        for index, token in enumerate(tokens)
        if token.text == "/" and token.end < at(tokens, index + 1).start
    }
    first = next((index for index, token in enumerate(tokens) if holds([token], Kind.CODE)), 0)
    if len(slashes) < 2 or any(token.kind is Kind.BREAK for token in tokens[first:-1]):
        return None
    return [replace(t, kind=Kind.BREAK) if index in slashes else t for index, t in enumerate(tokens)]
