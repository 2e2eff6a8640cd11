"""A record's armies and units under ADLG and other rules."""

from dataclasses import replace

from django.utils.translation import gettext as _

from armies.adlg import units
from armies.army import LONGEST_NAME, MOST_CORPS, MOST_UNITS, Army, Corps, General, Unit, tidy_name
from campaign.formats.records.schema import ArmyShape, CorpsShape, Fault, RosterShape
from campaign.journal.founding import named_unit
from campaign.rules.state import CAPTIVE, GENERAL, HIRED, SystemName


def adlg_code(written: str) -> str:
    """Its options may come in any order."""
    type_, quality, options = units.parts(written)
    if type_ not in units.TYPES or quality not in units.QUALITIES or set(options) - units.OPTIONS.keys():
        raise Fault(_("“%(name)s” is not a troop type.") % {"name": written[:80]})
    return units.code_of(type_, quality, options)


def unit_name(written: str) -> str:
    if not 0 < len(name := tidy_name(written, longest=None)) <= LONGEST_NAME:
        raise Fault(
            _("“%(name)s”: a unit’s name has 1 to %(most)d characters.")
            % {"name": written[:80], "most": LONGEST_NAME}
        )
    return name


def code(system: SystemName, written: str) -> str:
    """The game's code for a unit that a turn names. What is no unit is left for the rules to refuse."""
    if written.startswith(HIRED):
        return HIRED + code(system, written.removeprefix(HIRED))
    if system == "adlg" and units.parts(written).type in units.TYPES:
        return adlg_code(written)
    if system == "other" and written not in ("", GENERAL, CAPTIVE):
        return named_unit(unit_name(written))
    return written


def adlg_roster(slug: str, written: RosterShape) -> Army:
    corps = tuple(map(_corps, written.corps))
    return _checked(Army("adlg", corps, written.fortified_camp, written.army_list, written.name, slug))


def _corps(written: CorpsShape) -> Corps:
    his = [Unit(adlg_code(written.included_in), with_general=True)] if written.included_in else []
    others = (Unit(adlg_code(each), count) for each, count in written.units.items())
    return Corps(General(written.general, included=bool(his)), (*his, *others))


def other_roster(slug: str, written: ArmyShape) -> Army:
    his = Unit(unit_name(written.general), with_general=True)
    others = (Unit(unit_name(name), count) for name, count in written.bases.items())
    return _checked(
        Army("other", (Corps(General(included=True), (his, *others)),), name=written.name, slug=slug)
    )


def _checked(roster: Army) -> Army:
    fewest = (min((unit.count for unit in corps.units), default=0) for corps in roster.corps)
    if min(fewest, default=0) < 1 or len(roster.corps) > MOST_CORPS or roster.total > MOST_UNITS:
        raise Fault(
            _(
                "The army “%(name)s” must have 1 to %(corps)d corps, no empty line, and at most %(most)d units."
            )
            % {"name": roster.slug, "corps": MOST_CORPS, "most": MOST_UNITS}
        )
    return replace(roster, name=roster.name or roster.slug)
