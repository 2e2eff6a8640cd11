"""A roster in the reader's language. Its readers take these lines back, so names stand in quotation marks."""

from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from armies.adlg.units import RATINGS, UNKNOWN, parts, unit_name
from armies.army import General, Roster, RosterSystem, Unit
from kudurru.common.labels import Label, localised


def corps_line(number: int, general: General) -> str:
    words = [" ".join(filter(None, [str(RATINGS[general.rating]), _quoted(general.name)]))]
    words += [pgettext("ADLG", "included")] if general.included else []
    words += [pgettext("ADLG", "allied")] if general.allied else []
    words += [pgettext("ADLG", "unreliable")] if general.unreliable else []
    return _("Corps %(number)d: %(general)s") % {"number": number, "general": ", ".join(words)}


def unit_line(system: RosterSystem, unit: Unit) -> str:
    words = [_quoted(unit.name), unit_name(unit.code)] if system == "adlg" else [_quoted(unit.code)]
    words += [_("(with the general)")] if unit.with_general else []
    words += [] if unit.cost is None else [f"= {unit.cost}\N{NO-BREAK SPACE}pts"]
    return " ".join([f"{unit.count}\N{NO-BREAK SPACE}×", *filter(None, words)])


def army_list_line(name: str) -> str:
    return _("Army list: %(name)s") % {"name": name}


def written(roster: Roster) -> str:
    lines = []
    for number, corps in enumerate(roster.corps, 1):
        lines += [corps_line(number, corps.general)] if roster.system == "adlg" else []
        lines += [unit_line(roster.system, unit) for unit in corps.units]
    return "\n".join([*lines, _("Fortified camp")] if roster.fortified_camp else lines)


def questions(roster: Roster) -> list[str]:
    """What its owner must settle before the roster can be saved."""
    asked = []
    for number, corps in enumerate(roster.corps, 1):
        if not corps.units:
            asked.append(_("Add a unit, or remove the empty corps.") if roster.total else _("Add a unit."))
            continue
        if roster.system == "other":
            asked += [] if all(unit.code for unit in corps.units) else [_("Give each unit a name.")]
            asked += [] if corps.generals_unit else [_("Which unit is the general’s?")]
            continue
        for unit in corps.units:
            if parts(unit.code).type == UNKNOWN:
                named = {"number": number, "unit": f"{unit.count} × {_quoted(unit.name) or UNKNOWN}"}
                asked.append(_("Corps %(number)d: of what type is %(unit)s?") % named)
        if corps.general.included and not corps.generals_unit:
            asked.append(_("Corps %(number)d: which unit includes the general?") % {"number": number})
    return asked


def _quoted(name: Label) -> str:
    return _("“%(text)s”") % {"text": localised(name)} if name else ""
