"""One side of an “or”: a type, by its code or by its name."""

from dataclasses import dataclass, field

from django.utils.translation import gettext as _

from armies.dba.notation import suggestions
from armies.dba.notation import vocabulary as words
from armies.dba.notation.tokens import Kind, Token
from armies.dba.troops import DISMOUNTS, MOUNTED_INFANTRY, TROOPS, kind_of
from armies.unreadable import Unreadable

MOST_ALTERNATIVES = 16


@dataclass
class Term:
    words: list[str] = field(default_factory=list)
    aside: list[str] = field(default_factory=list)  # The words of brackets that hold no code.
    prefixes: list[str] = field(default_factory=lambda: [""])  # “3” and “4” in “3/4Wb”; “Mtd-4”.
    types: list[str] = field(default_factory=list)
    in_brackets: bool = False
    doubtful: bool = False  # Its code is also an ordinary word.
    by_name: bool = False
    dismounted: bool = False  # It follows “//”.

    @property
    def has_mistyped_code(self) -> bool:
        """As in “archers (3Bx)”, where the name must not stand in for the code."""
        return len(self.aside) == 1 and len(self.aside[0]) in (2, 3)

    @property
    def coded(self) -> list[str]:
        """Its types, with the prefix that “4Bw (Mtd)” or “mounted 4Bw” puts elsewhere."""
        said = any(len(told) == 1 and told[0] in words.MOUNTED for told in (self.words, self.aside))
        if not said or self.in_brackets:
            return self.types
        return [
            MOUNTED_INFANTRY + code.removeprefix(MOUNTED_INFANTRY)
            if TROOPS[kind_of(code)].arm == "foot"
            else code
            for code in self.types
        ]

    def yields_to(self, brackets: Token) -> bool:
        """Whether the code so far was only a name for the one in brackets: “El general (Cv)”, “Sp (4Sp)”."""
        if self.in_brackets or any(
            token.kind in (Kind.WORD, Kind.TIMES) or token.text in words.ALIASES for token in brackets.inside
        ):
            return False
        kinds = {words.CODES[token.text] for token in brackets.inside if token.kind is Kind.CODE}
        return self.doubtful or (self.prefixes == [""] and kinds == {kind_of(self.types[0])})


def types_of(terms: list[Term], text: str) -> tuple[str, ...]:
    """The types that the terms of one slot offer, in order."""
    offered: list[list[str]] = []
    for term in _without_names(terms):
        types = term.coded or _by_name(term, text)
        if term.dismounted and offered:
            types = [riding + DISMOUNTS + on_foot for riding in offered.pop() for on_foot in types]
        if any(code.count(DISMOUNTS) > 1 for code in types):
            raise Unreadable.at(text, _("A base dismounts as one other type, as in “3Kn//4Bd”."))
        offered.append(list(dict.fromkeys(types)))
        if sum(map(len, offered)) > MOST_ALTERNATIVES:
            raise too_many_alternatives(text)
    return tuple(dict.fromkeys(code for types in offered for code in types))


def too_many_alternatives(text: str) -> Unreadable:
    return Unreadable.at(
        text, _("An entry offers at most %(most)d alternatives.") % {"most": MOST_ALTERNATIVES}
    )


def _without_names(terms: list[Term]) -> list[Term]:
    """In “archers or slingers (Ps)”, the “or” is part of a name."""
    kept: list[Term] = []
    for term in terms:
        while term.in_brackets and term.words and kept and _is_only_words(kept[-1]):
            kept.pop()
        kept.append(term)
    return kept


def _is_only_words(term: Term) -> bool:
    return term.doubtful or (not term.types and term.prefixes == [""] and not term.has_mistyped_code)


def _by_name(term: Term, text: str) -> list[str]:
    if term.has_mistyped_code:
        raise Unreadable.at(text, suggestions.advice(term.aside + term.words))
    kind = words.kind_named(term.aside) or words.kind_named(term.words)
    if kind is None:
        raise Unreadable.at(text, suggestions.advice(term.words + term.aside))
    term.by_name = True
    return [prefix + kind for prefix in term.prefixes]
