"""A record's set-up: its map, armies, players and house rules."""

from dataclasses import replace

from django.utils import translation
from django.utils.translation import gettext as _

from armies.adlg.units import parts
from armies.dba import lists, troops
from campaign.formats.records import rosters
from campaign.formats.records.schema import AdlgRecord, ArmyShape, Fault, Record, RosterShape
from campaign.journal.founding import muster, named_unit, troops_for_hire, usual_armies
from campaign.rules.actions import Found
from campaign.rules.checks import LONGEST_NAME, check_text
from campaign.rules.geography import GRID, Board
from campaign.rules.house_rules import HouseRules
from campaign.rules.refusals import Refusal
from campaign.rules.state import MOST_PLAYERS, Army, Kingdom, LossPoints, SystemName
from scenarios import library
from scenarios.scenario import MOST_LOTS


def found(record: Record) -> Found:
    usual = library.default()
    if len(record.players) > MOST_PLAYERS:
        raise Refusal("too_many_players", most=MOST_PLAYERS)
    system = record.system
    with translation.override("en"):  # What a record leaves out must not depend on who reads it.
        lots, spared = troops_for_hire(usual, system)
    if record.mercenaries is not None:
        lots = tuple(unit_code(system, lot) for lot in record.mercenaries)
    if not 1 <= len(set(lots)) == len(lots) <= MOST_LOTS:
        raise Fault(_("“mercenaries” must list one to three different troop types."))
    if record.uncapturable is not None:
        spared = tuple(kind_of(system, unit_code(system, code)) for code in record.uncapturable)
    points = record.loss_points if isinstance(record, AdlgRecord) else None
    return Found(
        name=record.name or _("Campaign played on paper"),
        boards=usual.boards if record.map is None else boards(record.map, {b.slug: b for b in usual.boards}),
        kingdoms=tuple(
            Kingdom(player.name, player.board, army(record, player.army)) for player in record.players
        ),
        mercenaries=lots,
        uncapturable=spared,
        house_rules=house_rules(record),
        table_dice=True,
        twins_allowed=True,
        system=system,
        loss_points=LossPoints(**dict(points or {})),
    )


def boards(rows: list[list[str | None]], known: dict[str, Board]) -> tuple[Board, ...]:
    """A board that the default map knows keeps its name and its terrain."""
    squares = ((row, column, slug) for row, slugs in enumerate(rows) for column, slug in enumerate(slugs))
    filled = [(row, column, slug) for row, column, slug in squares if slug is not None]
    if len(filled) > GRID * GRID:
        raise Refusal("map_too_large", most=GRID)
    # Empty margins do not count towards the map's size.
    top = min((row for row, _column, _slug in filled), default=0)
    left = min((column for _row, column, _slug in filled), default=0)
    return tuple(
        replace(known.get(slug) or Board(slug, slug, 0, 0), row=row - top, column=column - left)
        for row, column, slug in filled
    )


def house_rules(record: Record) -> HouseRules:
    return HouseRules(**dict(record.house_rules or {}))


def army(record: Record, slug: str) -> Army:
    if slug in record.armies:
        written: ArmyShape | RosterShape = record.armies[slug]
        for text in (slug, written.name or slug):
            check_text(text, LONGEST_NAME)
        if isinstance(written, RosterShape):
            return muster(rosters.adlg_roster(slug, written))
        return (
            own_army(slug, written) if record.system == "dba" else muster(rosters.other_roster(slug, written))
        )
    with translation.override("en"):
        known = lists.built_in() if record.system == "dba" else usual_armies(library.default(), record.system)
    if slug not in known:
        raise Fault(
            _("Unknown army “%(name)s”. Known: %(known)s.") % {"name": slug[:80], "known": ", ".join(known)}
        )
    return muster(known[slug])


def own_army(slug: str, written: ArmyShape) -> Army:
    bases = {troop_type(code): count for code, count in written.bases.items()}
    counts = written.bases.values()
    if len(bases) < len(counts) or min(counts, default=0) < 1 or sum(counts) >= lists.MOST_BASES:
        raise Fault(
            _("The army “%(name)s” must name each type once and have 2 to %(most)d bases.")
            % {"name": slug, "most": lists.MOST_BASES}
        )
    return Army(slug, written.name or slug, troop_type(written.general), bases)


def unit_code(system: SystemName, written: str) -> str:
    if system == "other":
        return named_unit(rosters.unit_name(written))
    return rosters.adlg_code(written) if system == "adlg" else troop_type(written)


def kind_of(system: SystemName, code: str) -> str:
    if system == "other":
        return code
    return parts(code).type if system == "adlg" else troops.kind_of(code)


def troop_type(code: str) -> str:
    if found := troops.canonical(code):
        return found
    raise Fault(_("“%(name)s” is not a troop type.") % {"name": code[:80]})
