"""Grouping a line's tokens into clauses, each about one corps, one general or one kind of unit."""

from itertools import takewhile

from armies.adlg.tokens import Token
from armies.adlg.units import TYPES
from armies.adlg.vocabulary import SHOOTERS

COUNTS = ("count", "times", "number", "cell")
TROOPS = ("noun", "class")
HEADINGS = ("corps", "wing", "general", "rating")
LONGEST_CLAUSE = 60  # In tokens. Each one rereads its clause, so the work must not grow with the line.
_SILENT = ("filler", "units", "open", "close", "colon")


class Clause(list[Token]):
    def of(self, *kinds: str) -> list[Token]:
        return [token for token in self if token.kind in kinds]

    @property
    def text(self) -> str:
        return " ".join(token.text for token in self if token.kind not in ("open", "close", "colon")).strip()

    @property
    def is_heading(self) -> bool:
        return bool(self.of(*HEADINGS) or self.marks_a_general) and not self.of(*TROOPS)

    @property
    def marks_a_general(self) -> bool:
        """Such words as “ordinary, allied”, with no unit that they could describe."""
        marks = self.of("included", "allied", "unreliable") or any(
            token.value == "ordinary" for token in self
        )
        return bool(marks) and not self.of("word", *COUNTS, *TROOPS)


def clauses(line: list[Token]) -> list[Clause]:
    found: list[Clause] = []
    for piece, may_join in _pieces(line):
        if found and may_join and len(found[-1]) < LONGEST_CLAUSE and _goes_on(found[-1], piece):
            found[-1].extend(piece)
        elif any(token.kind not in _SILENT for token in piece):
            found.append(piece)
    return found


def _pieces(line: list[Token]) -> list[tuple[Clause, bool]]:
    """Cut at punctuation, and wherever a new corps or a new number of units begins without any."""
    pieces = [(Clause(), False)]
    in_brackets = False
    for at, token in enumerate(line):
        piece, after = pieces[-1][0], line[at + 1 : at + LONGEST_CLAUSE]
        in_brackets = token.kind == "open" or (in_brackets and token.kind != "close")
        if len(piece) == LONGEST_CLAUSE:
            pieces.append((Clause([token]), False))
        elif token.kind == "colon" and piece.is_heading:
            follows_heading = len(pieces) > 1 and pieces[-2][0].is_heading
            pieces[-1:] = [(piece, pieces[-1][1] and follows_heading), (Clause(), True)]
        elif token.value == "1" and piece.of(*TROOPS) and piece.of("general") and piece.of("in"):
            continue  # “3 pikemen (general in one of them)”.
        elif token.kind in ("break", "end"):
            pieces.append((Clause(), token.kind != "end"))
        elif token.kind == "among" and after and after[0].kind in COUNTS and piece.of(*COUNTS):
            pieces.append((Clause([token]), False))
        elif token.kind in COUNTS and in_brackets and piece.of(*TROOPS) and _only_traits(after):
            pieces.append((Clause([Token("among", "", ""), token]), False))
        elif _begins_anew(piece, token, after):
            if piece.marks_a_general and len(pieces) > 1 and not pieces[-2][0].is_heading:
                pieces[-1] = (piece, False)  # “2 LI; ordinary 4 pikemen”.
            pieces.append((Clause([token]), False))
        else:
            piece.append(token)
    return pieces


def _only_traits(after: list[Token]) -> bool:
    """As after the 2 of “4 pikemen (2 elite)”."""
    kinds = {token.kind for token in takewhile(lambda token: token.kind not in ("close", "break"), after)}
    return bool(kinds & {"quality", "option"}) and not kinds & {"word", *TROOPS}


def _begins_anew(piece: Clause, token: Token, after: list[Token]) -> bool:
    has_units = bool(piece.of(*COUNTS) and piece.of("word", "quoted", "among", "quality", *TROOPS))
    if token.kind == "corps":
        return has_units
    if token.kind in ("general", "rating"):
        before = [each.kind for each in piece if each.kind != "filler"][-1:]
        return (
            has_units
            and not piece.of(*HEADINGS)
            and before in (["noun"], ["weight"], ["option"])
            and (not Clause(after[:3]).of("included"))
        )
    if has_units and piece[-1].kind == "times" and token.kind in ("word", "weight", *TROOPS):
        return bool(Clause(takewhile(lambda each: each.kind != "break", after)).of("times"))
    if token.kind not in COUNTS:
        return False
    following = Clause(takewhile(lambda each: each.kind not in (*COUNTS, "break"), after))
    if not following.of("word", "quoted", "camp", *TROOPS):
        return False
    if token.kind == "cell" and has_units:  # Several rows on one line.
        return bool(piece.of(*TROOPS) and following.of(*TROOPS))
    return piece.is_heading or (has_units and token.kind in ("count", "number"))


def _goes_on(last: Clause, piece: Clause) -> bool:
    """Whether what follows a comma says more of the same thing: “4 hoplites, heavy spearmen, elite”."""
    if piece.of("corps", "wing", "camp", "fortified", "aside", "among") or last.of("camp"):
        return bool(last.of("camp") and piece.of("fortified"))
    if last.is_heading:
        return not piece.of(*COUNTS, *TROOPS) and not (piece.of("rating") and last.of("rating"))
    if piece.of(*HEADINGS, "allied", "unreliable"):
        return bool(piece.of("included", "with")) and not piece.of("rating", "in", *TROOPS, "word")
    if piece.of(*COUNTS):
        return not last.of(*COUNTS) and not piece.of("word", *TROOPS)
    if piece.of(*TROOPS):
        return not last.of("noun") or (_is_a_name(last) and _has_a_weight(piece))
    return not piece.of("word") or bool(piece.of("quality", "option", "weight"))


def _is_a_name(clause: Clause) -> bool:
    """Such as “4 African spearmen”, whose noun leaves the type to be said."""
    typed = _has_a_weight(clause) or any(noun.value in TYPES.keys() - SHOOTERS for noun in clause.of("noun"))
    return bool(clause.of(*COUNTS) and clause.of("word")) and not typed


def _has_a_weight(clause: Clause) -> bool:
    """In a word of its own, or in a code such as LI."""
    coded = (noun.value.startswith(("light-", "medium-", "heavy-")) for noun in clause.of("noun"))
    return bool(clause.of("weight", "class")) or any(coded)
