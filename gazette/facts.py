"""What a reporter would note about a turn, before finding words for it."""

from dataclasses import dataclass
from functools import cached_property

from campaign.journal.chapters import Chapter
from campaign.rules import events as e
from campaign.rules.losses import destroyed
from campaign.rules.outcomes import UNDECIDED, Outcome
from campaign.rules.phases import ending
from campaign.rules.state import Battle, State
from campaign.rules.systems import BATTLE_RULES

QUICK, LONG = 25, 60  # Minutes. A battle usually takes 45.
OUTNUMBERED_BY = 4  # Bases.


@dataclass
class Fight:
    chapter: Chapter
    battle: Battle

    @property
    def outcome(self) -> Outcome:
        return self.battle.outcome

    @property
    def winner(self) -> int:
        """0 for a draw, and until the battles are closed."""
        return self.outcome.winner or 0

    @property
    def loser(self) -> int:
        return self.outcome.loser or 0

    @property
    def won_in_the_field(self) -> bool:
        return self.outcome.kind == "won"

    @property
    def minutes(self) -> int:
        return round(self.battle.minutes)

    @property
    def quick(self) -> bool:
        return self.won_in_the_field and 1 < self.minutes <= QUICK

    @property
    def blocked(self) -> bool:
        return self.battle.defender != self.battle.target

    @cached_property
    def bribes(self) -> list[e.GoldMoved]:
        moved = self.chapter.all(e.GoldMoved)
        return [each for each in moved if each.reason == "bribe" and each.payee == self.battle.defender]

    @property
    def bribe(self) -> int:
        return sum(each.amount for each in self.bribes)

    @cached_property
    def plunder(self) -> e.GoldMoved | None:
        spoils = (each for each in self.chapter.all(e.GoldMoved) if each.reason in ("pillage", "ransom"))
        return next((each for each in spoils if each.payee == self.winner), None)

    @property
    def captive(self) -> e.CaptiveTaken | None:
        return next((each for each in self.chapter.all(e.CaptiveTaken) if each.player == self.winner), None)

    @property
    def conquest(self) -> e.LandMoved | None:
        annexed = (each for each in self.chapter.all(e.LandMoved) if each.cause == "annexed")
        return next((each for each in annexed if each.taker == self.winner), None)

    def losses(self, side: int) -> int:
        return len(destroyed(self.battle.lost.get(side, ())))

    def lost_his_general(self, side: int) -> bool:
        state = self.chapter.after
        return bool(
            BATTLE_RULES[state.system].generals_lost(state.players[side], self.battle.lost.get(side, ()))
        )

    @property
    def poor_beat_rich(self) -> bool:
        players = self.chapter.before.players
        if not self.won_in_the_field or not players.keys() >= set(self.battle.sides):
            return False
        return players[self.loser].gold >= 3 * max(players[self.winner].gold, 5)

    @property
    def few_beat_many(self) -> bool:
        return self.won_in_the_field and 0 < self.army(self.winner) <= self.army(self.loser) - OUTNUMBERED_BY

    def army(self, side: int) -> int:
        """How many bases he fielded. 0 for a latecomer, who had none when the turn began."""
        before, lots = self.chapter.before, self.chapter.after.turn.lots.values()
        if side not in before.players:
            return 0
        return len(before.units(before.players[side])) + sum(lot.buyer == side for lot in lots)

    @property
    def last_time(self) -> Outcome:
        """Of the winner's battle of the turn before, if he fought it himself."""
        state = self.chapter.after
        battle = state.previous.battle_of(self.winner)
        if battle is None:
            return UNDECIDED
        winner = state.players[self.winner]
        same_man = winner.reign_in(state.previous.number) == winner.reign_in(state.turn.number)
        return battle.outcome if same_man else UNDECIDED

    @property
    def revenge(self) -> bool:
        return self.won_in_the_field and self.last_time.winner == self.loser

    @property
    def second_in_a_row(self) -> bool:
        return self.won_in_the_field and self.last_time.winner == self.winner


def leaders(state: State) -> list[int]:
    return [player.number for place, player in ending.standings(state) if place == 1]


def revolutions(chapter: Chapter) -> dict[str, list[int]]:
    """By track."""
    found: dict[str, list[int]] = {}
    for event in chapter.all(e.RevolutionCame):
        found.setdefault(event.track, []).append(event.player)
    return found
