"""A battle as its players meet it: the clock, and each side's army slip."""

from dataclasses import dataclass, field
from functools import cached_property

from campaign.rules.geography import OPPOSITE, Board
from campaign.rules.phases import battles
from campaign.rules.state import Battle, Player, State
from campaign.rules.systems import adlg
from campaign.systems import score_sheets
from campaign.systems.adlg.rulings import Link, rulings_for
from campaign.wording import terms
from campaign.wording.counters import Pick, stacks


@dataclass
class Slip:
    state: State
    player: Player
    battle: Battle | None = None

    @property
    def edge(self) -> str:
        assert self.battle
        return self.battle.edge if self.player.number == self.battle.attacker else OPPOSITE[self.battle.edge]

    @property
    def home(self) -> Board:
        return self.state.map.boards[self.player.board]

    @cached_property
    def fielded(self) -> list[Pick]:
        return stacks(self.player, self.state.fielded(self.player))

    @property
    def in_words(self) -> str:
        player, generals = self.player, self.player.army.generals
        starred = [f"{terms.base_name(player.type_of(general) or general)}*" for general in generals]
        others = self.state.fielded(player)[len(generals) :]
        return ", ".join([*starred, *[terms.base_list(others)] * bool(others)])

    @property
    def size(self) -> int:
        return sum(bool(self.player.type_of(base)) for base in self.state.fielded(self.player))

    @cached_property
    def corps(self) -> list[list[Pick]]:
        """His own units, as his roster has them."""
        groups = score_sheets.Side(self.state, self.player, {}).groups if self.player.army.corps else []
        bases = (
            [line.base for line in lines if adlg.ALONE not in line.base] for corps, lines in groups if corps
        )
        return [stacks(self.player, own) for own in bases]

    @property
    def cohesion(self) -> int:
        return adlg.score(self.state, self.player, ()).cohesion

    @cached_property
    def set_aside(self) -> list[Pick]:
        return stacks(self.player, self.player.set_aside, "set_aside")

    @cached_property
    def captors(self) -> list[Player]:
        return self.state.captors(self.player)

    @property
    def added(self) -> list[Pick]:
        return [pick for pick in self.fielded if pick.look]

    @property
    def lost(self) -> tuple[str, ...]:
        return self.battle.lost.get(self.player.number, ()) if self.battle else ()

    @property
    def has_reroll(self) -> bool:
        return "religion" in self.player.revolutions

    @property
    def reroll_used(self) -> bool:
        return self.battle is not None and self.player.number in self.battle.rerolled


@dataclass
class BattleTable:
    state: State
    battle: Battle
    now: float
    sheet: list[score_sheets.Side] = field(default_factory=list)

    @property
    def sheet_key(self) -> str:
        return score_sheets.key_of(self.state, self.battle)

    @cached_property
    def scores(self) -> list[tuple[score_sheets.Side, adlg.Score]]:
        """From the score sheet, until a report replaces it."""
        lost = self.battle.lost
        return [
            (side, adlg.score(self.state, side.player, lost.get(side.player.number, side.lost)))
            for side in self.sheet
        ]

    @property
    def scored(self) -> bool:
        """The sheet is optional, and “0 of 22” all afternoon would be untrue."""
        return any(score.losses for _side, score in self.scores)

    @cached_property
    def rulings(self) -> list[tuple[str, list[Link]]]:
        return rulings_for(self.state, self.battle)

    @property
    def board(self) -> Board:
        return self.state.map.boards[self.battle.board]

    @cached_property
    def slips(self) -> list[Slip]:
        return [Slip(self.state, self.state.players[side], self.battle) for side in self.battle.sides]

    @property
    def minutes(self) -> float:
        return self.battle.minutes_at(self.now)

    @cached_property
    def limit(self) -> float | None:
        """Set on the last battle left, while it is being fought."""
        return None if self.battle.finished else battles.time_limit(self.state, self.battle)

    @property
    def minutes_left(self) -> float:
        return max(0, (self.limit or 0) - self.minutes)

    @property
    def out_of_time_at(self) -> float | None:
        since = self.battle.running_since
        return since + 60 * (self.limit - self.battle.minutes) if since and self.limit else None

    @property
    def late(self) -> bool:
        return battles.late_battle(self.state) is self.battle

    @property
    def odd(self) -> bool:
        return battles.looks_odd(self.battle, self.state)

    @property
    def awaits_report(self) -> bool:
        return self.status == "finished"

    @property
    def status(self) -> str:
        battle = self.battle
        if battle.finished:
            return "reported" if battle.reported else "finished"
        if battle.running_since is not None:
            return "running"
        return "paused" if battle.minutes else "ready"
