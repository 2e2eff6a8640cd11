"""From a scenario and its players to the founding action, and back."""

import re
from collections import Counter
from collections.abc import Iterable, Mapping
from dataclasses import replace
from itertools import cycle

from django.contrib.auth.models import User

from armies import army as kept
from armies import library
from armies.dba import lists
from armies.dba.troops import troop_name
from armies.systems import SYSTEMS, owner_of
from campaign.rules.actions import Found
from campaign.rules.state import Army, Corps, Kingdom, State, SystemName, Unit
from campaign.rules.systems import adlg
from scenarios import library as scenarios
from scenarios.scenario import Home, Scenario

ArmyList = kept.Army
# What reports and records say in place of a unit.
RESERVED = re.compile(r"captive|camp|gold|general( \d+( alone)?)?|(hired|disordered|fled) .*")


def named_unit(name: str) -> str:
    """Its code under other rules: its name, in quotation marks if that already means something."""
    return f"“{name}”" if RESERVED.fullmatch(name) or owner_of(name).name != "other" else name


def muster(army: ArmyList) -> Army:
    """A campaign keeps its own copy, so that editing the list never changes it."""
    if army.system == "dba":
        return Army(army.slug, army.name, army.general, dict(army.bases))
    corps = tuple(map(_corps, army.corps))
    bases = Counter(unit.code for each in corps for unit in each.units for _ in range(unit.count))
    if army.system == "adlg":
        return Army(army.slug, army.name, "", dict(bases), "adlg", corps, army.fortified_camp, army.army_list)
    named = {named_unit(name): count for name, count in bases.items()}
    return Army(army.slug, army.name, named_unit(corps[0].generals_unit), named, "other")


def _corps(corps: kept.Corps) -> Corps:
    units = (Unit(unit.code, unit.count - unit.with_general, unit.name) for unit in corps.units)
    general, his = corps.general, corps.generals_unit
    return Corps(general.rating, general.name, his.code if his else "", tuple(u for u in units if u.count))


def in_words(army: ArmyList) -> ArmyList:
    """A DBA list as an army for other rules, with its troops named in the reader's language."""
    counts = Counter(map(troop_name, army.each_base))
    return ArmyList.undivided("other", troop_name(army.general), counts, name=army.name, slug=army.slug)


def armies_for(user: User, system: SystemName) -> Mapping[str, ArmyList]:
    """Other rules have no armies of their own to start from, so they borrow the built-in lists."""
    if system != "other":
        return library.available(user, system)
    borrowed = {slug: in_words(army) for slug, army in lists.built_in().items()}
    return borrowed | library.available(user, "other")


def usual_armies(scenario: Scenario, system: SystemName) -> dict[str, ArmyList]:
    """What stands for each of the scenario's armies, which are DBA lists, by their slugs."""
    if system != "adlg":
        return {army.slug: army if system == "dba" else in_words(army) for army in scenario.armies}
    shipped = SYSTEMS["adlg"].built_in()
    spares = cycle(shipped.values())
    return {army.slug: shipped.get(army.slug) or next(spares) for army in scenario.armies}


def troops_for_hire(scenario: Scenario, system: SystemName) -> tuple[tuple[str, ...], tuple[str, ...]]:
    """The mercenaries, and the troops that cannot be captured."""
    if system == "adlg":
        return adlg.MERCENARIES, adlg.UNCAPTURABLE
    if system == "other":
        return tuple(dict.fromkeys(named_unit(troop_name(lot)) for lot in scenario.mercenaries)), ()
    return scenario.mercenaries, scenario.uncapturable


def found_on(scenario: Scenario, name: str, kingdoms: Iterable[Kingdom], system: SystemName = "dba") -> Found:
    lots, spared = troops_for_hire(scenario, system)
    return Found(name, scenario.boards, tuple(kingdoms), lots, spared, scenario.house_rules, system=system)


def scenario_of(state: State) -> Scenario:
    """A scenario holds DBA lists, so a campaign of another system gives it its map and house rules alone."""
    armies: dict[str, ArmyList] = {}
    homes = []
    shipped = lists.built_in()
    for player, spare in zip(state.players.values(), cycle(shipped.values())):
        own = player.army
        army = ArmyList.undivided("dba", own.general, own.bases, slug=own.slug, name=own.name)
        if state.system != "dba":
            army = shipped.get(own.slug, spare)
        if armies.setdefault(army.slug, army) != army:  # Two versions of one list.
            army = replace(army, slug=f"{army.slug}-{player.number}")
            armies[army.slug] = army
        homes.append(Home(player.board, army.slug))
    troops = state if state.system == "dba" else scenarios.default()
    return Scenario(
        state.name,
        state.boards,
        tuple(homes),
        tuple(armies.values()),
        troops.mercenaries,
        troops.uncapturable,
        state.house_rules,
    )
