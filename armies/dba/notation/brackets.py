"""What a pair of brackets holds: a mark, a count, types, a group of entries, or a mere note."""

from collections.abc import Sequence
from dataclasses import replace

from armies.dba.notation import vocabulary as words
from armies.dba.notation.layout import is_mark
from armies.dba.notation.tokens import Kind, Token, at, holds


def marks_general(brackets: Token) -> bool:
    """“(Gen)”, “(dont le général)”, “(Roman general)” and “(elite, Gen)”, but not “(near the general)”."""
    return any(
        is_mark(piece)
        or any(
            token.kind is Kind.GENERAL and (index < 2 or piece[index - 1].kind is Kind.PAUSE)
            for index, token in enumerate(piece)
        )
        for piece in _pieces(brackets)
    )


def count_in(brackets: Token) -> int | None:
    """The 4 of “(4)”, “(x4)” or “(4 bases)”."""
    rest = [t for t in brackets.inside if t.kind is not Kind.TIMES and t.text not in words.BASES]
    return (
        rest[0].number if len(rest) == 1 and rest[0].kind is Kind.NUMBER and len(rest[0].text) < 3 else None
    )


def is_group(brackets: Token) -> bool:
    """Entries of their own, as in “(1x3Cv + 1xEl)”, rather than the types of one."""
    inside = brackets.inside
    joins_codes = any(
        token.kind is Kind.AND and holds(inside[:index], Kind.CODE) and holds(inside[index:], Kind.CODE)
        for index, token in enumerate(inside)
    )
    return holds(inside, Kind.CODE) and (joins_codes or holds(inside, Kind.TIMES))


def separated(brackets: Token, joint: Kind) -> list[Token]:
    """What is inside, with `joint` for its commas, less the pieces that are only notes: “(Cv, elite)”."""
    tokens: list[Token] = []
    for piece in _pieces(brackets):
        if holds(piece, Kind.CODE) or holds(piece, Kind.TIMES):
            if tokens and Kind.OR not in (piece[0].kind, tokens[-1].kind):
                tokens.append(replace(piece[0], kind=joint, text=",", inside=()))
            tokens += piece
    return tokens


def open_alternatives(tokens: Sequence[Token]) -> list[Token]:
    """“2xCv (or LH)” as “2xCv or LH”, and “3Kn (//4Bd)” as “3Kn//4Bd”. A group keeps its brackets."""
    opened: list[Token] = []
    for token in tokens:
        first = at(token.inside, 0)
        if first.kind is Kind.OR and holds(token.inside, Kind.AND) and is_group(token):
            opened += [first, replace(token, inside=token.inside[1:])]
        elif first.kind in (Kind.OR, Kind.DISMOUNTS) and holds(token.inside, Kind.CODE):
            *most, last = separated(token, Kind.OR)
            opened += [*most, replace(last, end=token.end)]
        else:
            opened.append(token)
    return opened


def _pieces(brackets: Token) -> list[list[Token]]:
    pieces: list[list[Token]] = [[]]
    for token in brackets.inside:
        if token.kind is not Kind.BREAK:
            pieces[-1].append(token)
        elif token.text != "\n":
            pieces.append([])
    return [piece for piece in pieces if piece]
