"""A parser's place among the tokens, and what it has to tell the user."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from django.utils.translation import gettext as _

from armies.dba.notation.brackets import open_alternatives
from armies.dba.notation.tokens import Kind, Token, at, source
from armies.unreadable import Unreadable, quote


class BareNumbers(Enum):
    """What a number means before a code, when no “x” tells."""

    AS_WRITTEN = auto()  # “3Ax” is one base; “3 Ax” and “11LH” are several.
    FIGURES = auto()
    COUNTS = auto()


@dataclass
class Context:
    text: str
    bare_numbers: BareNumbers
    remarks: list[str] = field(default_factory=list)
    met_glued_count: bool = False
    noted: set[Token] = field(default_factory=set)  # Those that a remark has called a note.


class Cursor:
    def __init__(self, tokens: Sequence[Token], context: Context) -> None:
        self.tokens = open_alternatives(tokens)
        self.context = context
        self.index = 0

    def peek(self, ahead: int = 0) -> Token:
        return at(self.tokens, self.index + ahead)

    def take(self) -> Token:
        self.index += 1
        return self.peek(-1)

    def accept(self, kind: Kind) -> bool:
        return self.peek().kind is kind and bool(self.take())

    @property
    def whole(self) -> str:
        return source(self.context.text, self.tokens)

    def since(self, start: int) -> str:
        return source(self.context.text, self.tokens[start : self.index])

    def remark(self, sentence: str, start: int, **more: str) -> None:
        self.context.remarks.append(sentence % {"text": quote(self.since(start)), **more})

    def note(self, start: int) -> None:
        self.remark(_("“%(text)s” was taken for a note."), start)
        self.context.noted.update(self.tokens[start : self.index])

    def fault(self, advice: str) -> Unreadable:
        return Unreadable.at(self.whole, advice)
