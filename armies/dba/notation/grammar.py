"""The grammar of one fragment of a list, by recursive descent.

    entries = entry {["+"] entry}
    entry   = option {"or" option}                       3x4Sp or 3x2Ps: all one or all the other
    option  = "(" entries ")" | slot
    slot    = [count] term {("or" | "//") term} [count]  3x 4Sp or 2Ps: any mix of three
    term    = {name} (type | "(" slot ")") {name | note}
    type    = ["Mtd-"] [figures {"/" figures}] code

The general's mark may stand anywhere in a slot.
"""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import accumulate, chain, product, takewhile
from math import prod

from django.utils.translation import gettext as _

from armies.dba.lists import MOST_BASES
from armies.dba.notation import vocabulary as words
from armies.dba.notation.brackets import count_in, is_group, marks_general, separated
from armies.dba.notation.cursor import BareNumbers, Cursor
from armies.dba.notation.reading import Entry, Option, Slot, size
from armies.dba.notation.terms import MOST_ALTERNATIVES, Term, too_many_alternatives, types_of
from armies.dba.notation.tokens import Kind, Token, holds, source
from armies.dba.troops import FIGURES, MOUNTED_INFANTRY, TROOPS, canonical
from armies.unreadable import Unreadable, quote


@dataclass
class Draft:
    """A slot while it is being read."""

    count: int | None = None
    with_times: bool = False
    general: bool = False
    all_generals: bool = False
    group: list[Entry] = field(default_factory=list)


class Parser(Cursor):
    def entries(self) -> list[Entry]:
        found: list[Entry] = []
        added = 0  # How many of the last ones found a “+” ties to the next.
        while self.peek().kind is not Kind.END:
            if self.peek().kind in (Kind.AND, Kind.PAUSE) or self.peek().text == "soit":
                self.take()
                continue
            start = self.index
            parts = self.option()
            if self.peek().kind is Kind.OR:
                others = self.other_options(_size(parts))
                # Without brackets, “+” binds as far as makes the alternatives the same size.
                while added and _size(parts) + _size(found[-1:]) <= size(others[0]):
                    parts, added = [found.pop(), *parts], added - 1
                parts = [self.choice(parts, others, start)]
            found += parts
            added = added + len(parts) if self.peek().kind is Kind.AND else 0
        return found

    def other_options(self, wanted: int) -> list[Option]:
        options: list[Option] = []
        while self.accept(Kind.OR):
            parts = self.option()
            while _size(parts) < wanted and self.accept(Kind.AND):
                parts += self.option()
            options += self.combinations(parts)
        return options

    def choice(self, first: list[Entry], others: list[Option], start: int) -> Entry:
        options = self.combinations(first) + others
        if len(options) > MOST_ALTERNATIVES:
            raise too_many_alternatives(self.whole)
        if not all(options):
            raise self.misplaced_number()
        if len({size(option) for option in options}) > 1:
            self.remark(_("The alternatives in “%(text)s” do not have the same number of bases."), start)
        marked = any(slot.general for option in options for slot in option)
        return Entry(self.since(start), _led(options) if marked else tuple(options))

    def combinations(self, parts: list[Entry]) -> list[Option]:
        if prod(len(part.options) for part in parts) > MOST_ALTERNATIVES:
            raise too_many_alternatives(self.whole)
        return [tuple(chain(*chosen)) for chosen in product(*(part.options for part in parts))]

    def option(self) -> list[Entry]:
        """Several entries for a group in brackets, and none for a camp."""
        start, draft = self.index, Draft()
        terms = self.terms(draft)
        if draft.group:
            return self.repeated(draft, start)
        if not any(term.types for term in terms) and words.CAMP & set(terms[0].words):
            self.remark(_("“%(text)s” was left out: a camp is not a base."), start)
            return []
        types = self.types(terms, start)
        count = 1 if draft.count is None else draft.count
        self.check_count(count)
        if not draft.general or count == 1 or draft.all_generals:
            return [Entry(self.since(start), ((Slot(count, types, draft.general),),))]
        self.remark(_("In “%(text)s”, only one of the bases was taken for the general."), start)
        return [Entry(self.since(start), (_with_general(Slot(count, types)),))]

    def repeated(self, draft: Draft, start: int) -> list[Entry]:
        """“2 x allies (1xCv + 1xPs)” says the same number twice; “3 x (Cv + Ps)” multiplies."""
        inside = _size(draft.group)
        times = 1 if draft.count is None or draft.count == inside else draft.count
        self.check_count(times * inside)
        if draft.general and not any(entry.generals for entry in draft.group):
            if inside * times > 1:
                raise self.fault(_("Write “(Gen)” beside the one base that is the general."))
            return [replace(draft.group[0], options=_led(draft.group[0].options))]
        if times > 1:
            self.remark(_("In “%(text)s”, the number multiplies all that is in brackets."), start)
        return draft.group * times

    def types(self, terms: list[Term], start: int) -> tuple[str, ...]:
        types = types_of(terms, self.since(start) or self.whole)
        if any(term.by_name for term in terms):
            self.remark(_("“%(text)s” has no code, and was read as %(types)s."), start, types="/".join(types))
        return types

    def terms(self, draft: Draft) -> list[Term]:
        terms = [self.term(draft, first=True)]
        while self.peek().kind in (Kind.OR, Kind.DISMOUNTS) and not draft.group:
            if self.peek().kind is Kind.OR and self.starts_option(1, draft):
                break
            dismounted = self.take().kind is Kind.DISMOUNTS
            terms.append(replace(self.term(draft, first=False), dismounted=dismounted))
        return terms

    def term(self, draft: Draft, first: bool) -> Term:
        term = Term()
        while True:
            token = self.peek()
            typed = bool(term.types or draft.group)
            if term.types and not term.in_brackets and self.description_goes_on(draft):
                self.pass_description()
                return term
            if token.kind in (Kind.END, Kind.OR, Kind.DISMOUNTS) or self.ends_term(term, draft):
                return term
            if token.kind is Kind.BRACKETS:
                self.brackets(term, draft)
            elif token.kind in (Kind.NUMBER, Kind.TIMES, Kind.MOUNTED, Kind.CODE):
                if not self.count_or_type(term, draft, may_count=first and not typed):
                    return term
            elif token.kind is Kind.STRAY:
                raise self.misplaced_number()
            elif self.take().kind is Kind.GENERAL:
                draft.general = True
                draft.all_generals |= draft.count is not None and not typed and not term.words
            elif token.kind is Kind.WORD:
                term.words.append(token.text)

    def description_goes_on(self, draft: Draft) -> bool:
        """As in “3x2Ps archers or slingers” or “3xLH bow”: the rest is words, which add no type and no base."""
        token = self.peek()
        joins_words = token.kind in (Kind.OR, Kind.AND) and self.peek(-1).kind is Kind.WORD
        if not (joins_words or (token.text in words.ALIASES and draft.with_times)):
            return False
        rest = self.tokens[self.index :]
        return len(rest[-1].text) > 2 and all(
            (t.kind in (Kind.WORD, Kind.OR, Kind.AND) and t.text not in words.CAMP) or t.text in words.ALIASES
            for t in rest
        )

    def pass_description(self) -> None:
        start = self.index
        while self.tokens[start - 1].kind is Kind.WORD:
            start -= 1
        self.index = len(self.tokens)
        self.note(start)

    def ends_term(self, term: Term, draft: Draft) -> bool:
        token, after = self.peek(), self.peek(1)
        typed = bool(term.types or draft.group)
        if token.kind is Kind.GENERAL and typed:  # In “2xLH Gen 1xCv”, he is the single base.
            return (draft.count or 1) > 1 and (after.kind is Kind.CODE or after.text == "1")
        if token.kind is Kind.AND:  # But not in “spearmen and archers (8Bw)” or “Cv + Gen”.
            several = self.peek(3).kind is Kind.TIMES and self.peek(2).text != "1"
            lone_mark = after.kind is Kind.GENERAL and (self.peek(2).kind in (Kind.END, Kind.OR) or several)
            return not lone_mark and (typed or after.kind in (Kind.NUMBER, Kind.CODE))
        if token.kind is Kind.PAUSE and typed:  # But not in “4xSp - hoplites” or “Sp: 4”.
            stretch = list(takewhile(lambda t: t.kind is not Kind.PAUSE, self.tokens[self.index + 1 :]))
            return holds(stretch, Kind.CODE)
        if token.kind is Kind.BRACKETS and typed and holds(token.inside, Kind.CODE):
            next_group = is_group(token) and after.kind is Kind.OR
            return next_group or (term.in_brackets and self.peek(-1).kind in (Kind.WORD, Kind.GENERAL))
        return False

    def count_or_type(self, term: Term, draft: Draft, may_count: bool) -> bool:
        """Read the one or the other; False when it belongs to the next entry."""
        token, after = self.peek(), self.peek(1)
        counts = draft.count is None
        if token.kind is Kind.TIMES:  # “Cv x2”
            if not counts or after.kind is not Kind.NUMBER:
                raise self.misplaced_number()
            draft.count, draft.with_times = after.number, True
            self.index += 2
        elif token.kind is Kind.NUMBER and (term.types or draft.group) and self.ends_in_number():
            if not counts and self.peek(-1).text != "=":  # “… = 12” is the list's total.
                raise self.misplaced_number()
            draft.count = token.number if counts else draft.count
            self.take()
        elif term.types or draft.group:
            return False
        elif token.kind is Kind.NUMBER and may_count and counts and self.is_count(0):
            draft.count, draft.with_times = token.number, after.kind is Kind.TIMES
            self.index += 2 if draft.with_times else 1
            term.words.clear()
            if after.kind is Kind.CODE and (token.end == after.start or _usual_figures(token, after)):
                self.context.met_glued_count |= token.end == after.start
                self.context.remarks.append(
                    _("“%(text)s” was read as a number of bases, not of figures on one base.")
                    % {"text": quote(source(self.context.text, [token, after]))}
                )
        elif token.kind is Kind.NUMBER and self.is_in_a_name(draft):
            self.take()
        elif token.kind is Kind.NUMBER and (after.kind is Kind.TIMES or term.words) and not self.is_figure(0):
            return False
        else:
            self.type(term)
        return True

    def type(self, term: Term) -> None:
        mounted = self.accept(Kind.MOUNTED)
        figures = [self.take().text] if self.peek().kind is Kind.NUMBER else [""]
        while figures[0] and self.peek().kind is Kind.OR and self.peek(1).kind is Kind.NUMBER:
            figures.append(self.peek(1).text)
            self.index += 2
        if figures == ["1"] and (self.peek(-1).end < self.peek().start or self.peek().kind is Kind.WORD):
            figures = [""]  # “1*1 Elephant” is a single model.
        mounted = self.accept(Kind.MOUNTED) or mounted
        term.prefixes = [(MOUNTED_INFANTRY if mounted else "") + figure for figure in figures]
        if not all(canonical(prefix + "Ax") for prefix in term.prefixes):
            raise self.fault(_("A base has 1 to 8 figures. For a number of bases, write “10 x Ax”."))
        if self.peek().kind is Kind.CODE:
            code = self.take().text
            term.types = [prefix + words.CODES[code] for prefix in term.prefixes]
            term.doubtful = code in words.AMBIGUOUS_CODES and term.prefixes == [""]
        elif self.peek().kind is not Kind.WORD:
            raise self.misplaced_number()

    def brackets(self, term: Term, draft: Draft) -> None:
        token = self.take()
        if not holds(token.inside, Kind.CODE):
            draft.general |= marks_general(token)
            draft.count = count_in(token) if draft.count is None else draft.count
            if not marks_general(token):
                term.aside += [word.text for word in token.inside if word.kind is Kind.WORD]
        elif draft.group or (term.types and not term.yields_to(token)):
            draft.general |= marks_general(token)
            self.note(self.index - 1)
        elif is_group(token):
            draft.group = Parser(separated(token, Kind.AND), self.context).entries()
        else:
            inner, slot = Parser(separated(token, Kind.OR), self.context), Draft(count=1, with_times=True)
            term.types = list(inner.types(inner.terms(slot), 0))
            term.in_brackets, term.doubtful = True, False
            draft.general |= slot.general or marks_general(token)
            if inner.peek().kind is not Kind.END:
                raise self.fault(_("Put “or” or “+” between the types in brackets."))

    def is_count(self, ahead: int) -> bool:
        """Whether this number counts bases, where it could also count the figures on one."""
        number, after = self.peek(ahead), self.peek(ahead + 1)
        if after.kind is Kind.OR:
            return False
        if after.kind is not Kind.CODE or not number.text.isdigit():
            return True
        if self.context.bare_numbers is BareNumbers.FIGURES or self.peek(ahead + 2).kind is Kind.TIMES:
            return number.number not in FIGURES[1:]
        one_base = number.end == after.start and _usual_figures(number, after)
        return self.context.bare_numbers is BareNumbers.COUNTS or not one_base

    def is_figure(self, ahead: int) -> bool:
        return self.peek(ahead + 1).kind in (Kind.CODE, Kind.OR) and len(self.peek(ahead).text) == 1

    def is_in_a_name(self, draft: Draft) -> bool:
        """As in “2 x 4-horse chariots (HCh)”."""
        ahead = 1
        while self.peek(ahead).kind is Kind.WORD:
            ahead += 1
        after_count = draft.with_times or self.peek(-1).text in words.PREPOSITIONS
        return after_count and holds(self.peek(ahead).inside, Kind.CODE)

    def starts_option(self, ahead: int, draft: Draft) -> bool:
        """After “or”: a new count or a group, rather than one more type for the same bases."""
        token = self.peek(ahead)
        if token.kind is not Kind.NUMBER:
            counted_after = self.peek(ahead + 1).kind is Kind.TIMES and draft.count is not None
            return is_group(token) or counted_after
        if self.adds_up(ahead, draft.count):
            return True
        if self.is_figure(ahead) and (draft.with_times or draft.count is None):
            return draft.count not in (None, 1) and self.peek(ahead + 2).kind is Kind.TIMES
        return self.is_count(ahead)

    def adds_up(self, ahead: int, count: int | None) -> bool:
        """Whether what follows shares out that many bases, as in “7 x Sp or 4 Sp + 3 Ax”."""
        shares: list[int] = []
        while self.peek(ahead).kind is Kind.NUMBER and self.peek(ahead + 1).kind is Kind.CODE:
            if not self.is_count(ahead) or (shares and self.peek(ahead - 1).kind is not Kind.AND):
                break
            shares.append(self.peek(ahead).number)
            ahead += 3
        return count in list(accumulate(shares))[1:]

    def ends_in_number(self) -> bool:
        after = self.peek(1)
        if after.text in words.BASES:
            return not holds(self.tokens[self.index :], Kind.CODE)
        return after.kind in (Kind.END, Kind.PAUSE) or (after.kind is Kind.BRACKETS and marks_general(after))

    def check_count(self, count: int) -> None:
        if not 1 <= count <= MOST_BASES:
            raise self.fault(_("An entry has 1 to %(most)d bases.") % {"most": MOST_BASES})

    def misplaced_number(self) -> Unreadable:
        return self.fault(_("Each entry takes one whole number and a troop code, as in “4 x 3Ax”."))


def _usual_figures(number: Token, code: Token) -> bool:
    return number.number in TROOPS[words.CODES[code.text]].figures


def _led(options: Sequence[Option]) -> tuple[Option, ...]:
    """In “1xCv or 1xKn (Gen)” and “3xCv or 3xKn (incl. Gen)”, the mark stands for both."""
    return tuple(_with_general(option[0]) if len(option) == 1 else option for option in options)


def _with_general(slot: Slot) -> Option:
    if slot.general or slot.count == 1:
        return (replace(slot, general=True),)
    return (Slot(1, slot.types, general=True), Slot(slot.count - 1, slot.types))


def _size(parts: list[Entry]) -> int:
    return sum(size(part.options[0]) for part in parts)
