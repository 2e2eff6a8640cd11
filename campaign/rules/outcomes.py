"""A battle's one outcome. Pages, files and notices word it, and work nothing out for themselves."""

from dataclasses import dataclass
from typing import Literal

Kind = Literal[
    "undecided",
    "won",
    "drawn",
    "drawn_on_time",  # It had a winner, but too late.
    "conceded",
    "abandoned",  # Both sides gave it up.
    "awarded",  # Never fought, and given to one side.
    "unfought",  # Never fought, and given to neither.
]
Result = Literal["won", "drawn", "lost"]


@dataclass(frozen=True)
class Outcome:
    kind: Kind = "undecided"
    winner: int | None = None
    loser: int | None = None
    minutes: float = 0

    @property
    def decided(self) -> bool:
        return self.kind != "undecided"

    @property
    def is_draw(self) -> bool:
        return self.decided and self.winner is None

    @property
    def fought_out(self) -> bool:
        return self.kind in ("won", "drawn", "drawn_on_time")

    def result_for(self, side: int) -> Result | None:
        if not self.decided:
            return None
        return "drawn" if self.is_draw else "won" if side == self.winner else "lost"


UNDECIDED = Outcome()


def outcome_of(
    sides: tuple[int, ...],
    winner: int | None,
    minutes: float,
    *,
    conceded: bool,
    unfought: bool,
    out_of_time: bool = False,
) -> Outcome:
    """Of a battle that has a report."""
    if out_of_time:
        return Outcome("drawn_on_time", minutes=minutes)
    if winner is None:
        return Outcome("unfought" if unfought else "abandoned" if conceded else "drawn", minutes=minutes)
    loser = next(side for side in sides if side != winner)
    return Outcome("awarded" if unfought else "conceded" if conceded else "won", winner, loser, minutes)
