"""A record's set-up: its map, armies, players and house rules."""

from dataclasses import replace

from django.utils import translation
from django.utils.translation import gettext as _

from campaign.formats.records.schema import Fault, Record
from campaign.rules.actions import Found
from campaign.rules.checks import LONGEST_NAME, check_text
from campaign.rules.geography import GRID, Board
from campaign.rules.house_rules import HouseRules
from campaign.rules.refusals import Refusal
from campaign.rules.state import MOST_PLAYERS, Army, Kingdom
from campaign.systems import SYSTEMS
from scenarios import library
from scenarios.scenario import MOST_LOTS


def found(record: Record) -> Found:
    usual = library.default()
    if len(record.players) > MOST_PLAYERS:
        raise Refusal("too_many_players", most=MOST_PLAYERS)
    system = SYSTEMS[record.system]
    with translation.override("en"):  # What a record leaves out must not depend on who reads it.
        lots, spared = system.troops_for_hire(usual)
    if record.mercenaries is not None:
        lots = tuple(map(system.records.troop, record.mercenaries))
    if not 1 <= len(set(lots)) == len(lots) <= MOST_LOTS:
        raise Fault(_("“mercenaries” must list one to three different troop types."))
    if record.uncapturable is not None:
        spared = tuple(system.records.kind_of(system.records.troop(code)) for code in record.uncapturable)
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
        system=system.name,
        **system.records.options(record),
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
    system = SYSTEMS[record.system]
    if slug in record.armies:
        written = record.armies[slug]
        for text in (slug, written.name or slug):
            check_text(text, LONGEST_NAME)
        return system.muster(system.records.army(slug, written))
    with translation.override("en"):
        known = system.stand_in_armies(library.default())
    if slug not in known:
        raise Fault(
            _("Unknown army “%(name)s”. Known: %(known)s.") % {"name": slug[:80], "known": ", ".join(known)}
        )
    return system.muster(known[slug])
