"""All that a campaign is founded on, except its players."""

from dataclasses import dataclass

from armies.dba.lists import WrittenAsList
from campaign.rules.geography import Board
from campaign.rules.house_rules import HouseRules
from kudurru.common.labels import Label

FEWEST_HOMES, MOST_HOMES = 2, 24
MOST_LOTS = 3
LONGEST_NAME = 80


@dataclass(frozen=True)
class Home:
    """A board that a player may own, and the army that lives there, both by slug."""

    board: str
    army: str


@dataclass(frozen=True)
class Scenario:
    name: Label
    boards: tuple[Board, ...]
    homes: tuple[Home, ...]  # With fewer players than homes, the first ones are played.
    armies: tuple[WrittenAsList, ...]
    mercenaries: tuple[str, ...]  # A D3 of n offers the first n.
    uncapturable: tuple[str, ...]
    house_rules: HouseRules
