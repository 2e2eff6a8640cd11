"""An army for ADLG or for other rules, and the six ADLG rosters that come with the product."""

import json
from collections import Counter
from dataclasses import dataclass, field
from importlib.resources import files
from typing import Any, Literal

from armies.dba.lists import Army
from armies.dba.troops import troop_name
from kudurru.common.labels import Label

RosterSystem = Literal["adlg", "other"]
System = Literal["dba"] | RosterSystem
SYSTEMS: tuple[System, ...] = ("dba", "adlg", "other")
MOST_CORPS, MOST_UNITS, HIGHEST_COST = 4, 80, 999


@dataclass(frozen=True)
class Unit:
    """So many units that are alike."""

    code: str  # See `adlg.units`. Under other rules, the name that its owner gave it.
    count: int = 1
    name: Label = ""
    cost: int | None = None  # As its owner wrote it for the line. It is never added up or checked.
    with_general: bool = False  # One of them includes the general.


@dataclass(frozen=True)
class General:
    rating: str = "ordinary"
    name: Label = ""
    included: bool = False
    allied: bool = False
    unreliable: bool = False


@dataclass(frozen=True)
class Corps:
    general: General = field(default_factory=General)
    units: tuple[Unit, ...] = ()

    @property
    def generals_unit(self) -> Unit | None:
        return next((unit for unit in self.units if unit.with_general), None)


@dataclass(frozen=True)
class Roster:
    """Under other rules it has one corps, whose general is included."""

    system: RosterSystem
    corps: tuple[Corps, ...]
    fortified_camp: bool = False
    army_list: str = ""  # The id of the reference's entry for that list.
    name: Label = ""
    slug: str = ""

    @property
    def counts(self) -> dict[str, int]:
        """By code, with the units that include a general."""
        units = (unit for corps in self.corps for unit in corps.units)
        return dict(Counter(unit.code for unit in units for _ in range(unit.count)))

    @property
    def total(self) -> int:
        return sum(unit.count for corps in self.corps for unit in corps.units)

    @classmethod
    def from_dict(cls, fields: dict[str, Any]) -> "Roster":
        """The reverse of `dataclasses.asdict`. Defaults may be left out."""
        corps = tuple(
            Corps(General(**each["general"]), tuple(Unit(**unit) for unit in each["units"]))
            for each in fields["corps"]
        )
        return cls(**fields | {"corps": corps})


@dataclass(frozen=True)
class Reading:
    """A written roster as it was understood, with all that was assumed or passed over."""

    roster: Roster
    remarks: list[str]


def built_in(system: RosterSystem) -> dict[str, Roster]:
    rosters = map(Roster.from_dict, json.loads(files("armies.adlg").joinpath("rosters.json").read_bytes()))
    return {roster.slug: roster for roster in rosters if roster.system == system}


def in_words(army: Army) -> Roster:
    """A DBA list as an army for other rules, with its troops named in the reader's language."""
    counts = Counter(map(troop_name, army.each_base))
    units = (Unit(troop_name(army.general), with_general=True), *(Unit(*each) for each in counts.items()))
    return Roster("other", (Corps(General(included=True), units),), name=army.name, slug=army.slug)
