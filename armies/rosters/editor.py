"""Editing a roster by hand. The page sends the whole roster each time, so a second tap does what the first did."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import Any

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _
from django.utils.translation import pgettext_lazy

from armies.adlg.units import OPTIONS, QUALITIES, RATINGS, TYPES, UNKNOWN, code_of, parts
from armies.adlg.wording import corps_line, questions, unit_line
from armies.army import HIGHEST_COST, MOST_CORPS, MOST_UNITS, Corps, General, Roster, RosterSystem, Unit
from armies.dba.lists import LONGEST_NAME
from armies.dba.notation.reading import Unreadable
from armies.other.reader import check_size, tidy_name
from kudurru.common.fields import WholeNumber
from kudurru.common.labels import localised


class NamedUnitForm(forms.Form):
    count = WholeNumber(label=_("Number of units"), min_value=1, max_value=MOST_UNITS)
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME, required=False)

    @staticmethod
    def values(unit: Unit) -> dict[str, Any]:
        return {"count": unit.count, "name": unit.code}

    def unit(self) -> Unit:
        return Unit(tidy_name(self.cleaned_data["name"]), self.cleaned_data["count"])


class UnitForm(NamedUnitForm):
    type = forms.ChoiceField(
        label=pgettext_lazy("ADLG", "Type"),
        choices=[(UNKNOWN, _("Choose a type")), *((slug, each.name) for slug, each in TYPES.items())],
    )
    quality = forms.ChoiceField(label=pgettext_lazy("ADLG", "Quality"), choices=list(QUALITIES.items()))
    name = forms.CharField(label=_("Name (optional)"), max_length=LONGEST_NAME, required=False)
    cost = WholeNumber(label=_("Cost (optional)"), min_value=0, max_value=HIGHEST_COST, required=False)
    options = forms.MultipleChoiceField(
        label=pgettext_lazy("ADLG", "Options"),
        choices=list(OPTIONS.items()),
        widget=forms.CheckboxSelectMultiple,
        required=False,
    )
    field_order = ["type", "count", "quality", "name", "cost", "options"]

    @staticmethod
    def values(unit: Unit) -> dict[str, Any]:
        return parts(unit.code)._asdict() | {
            "count": unit.count,
            "name": localised(unit.name),
            "cost": unit.cost,
        }

    def unit(self) -> Unit:
        data = self.cleaned_data
        code = code_of(data["type"], data["quality"], data["options"])
        return Unit(code, data["count"], tidy_name(data["name"]), data["cost"])


class GeneralForm(forms.Form):
    rating = forms.ChoiceField(label=pgettext_lazy("ADLG", "Rating"), choices=list(RATINGS.items()))
    name = forms.CharField(label=_("Name (optional)"), max_length=LONGEST_NAME, required=False)
    allied = forms.BooleanField(label=pgettext_lazy("ADLG", "allied"), required=False)
    unreliable = forms.BooleanField(label=pgettext_lazy("ADLG", "unreliable"), required=False)


@dataclass
class Row:
    form: NamedUnitForm
    unit: Unit
    line: str
    is_open: bool


@dataclass
class Part:
    """A corps on the page."""

    form: GeneralForm | None
    corps: Corps
    line: str
    rows: list[Row]


class Editor:
    def __init__(self, roster: Roster) -> None:
        self.roster = roster
        self.refused: dict[str, Any] = {}  # Forms by prefix, which keep what was typed in them.

    @classmethod
    def blank(cls, system: RosterSystem) -> "Editor":
        return cls(Roster(system, (_new_corps(system),)))

    @classmethod
    def sent(cls, system: RosterSystem, data: QueryDict) -> "Editor":
        editor = cls(Roster(system, ()))
        sizes = [_index(size, MOST_UNITS + 1) or 0 for size in data.getlist("rows")] or [0]
        sizes = sizes[: MOST_CORPS if system == "adlg" else 1]
        corps = tuple(editor._corps(data, f"c{at}", size) for at, size in enumerate(sizes))
        editor.roster = Roster(system, corps if editor.refused else _rearranged(system, corps, data))
        return editor

    def _corps(self, data: QueryDict, prefix: str, size: int) -> Corps:
        system, host = self.roster.system, data.get(f"{prefix}-host", "")
        units = []
        for at in range(size):
            form = _UNIT_FORMS[system](data, prefix=f"{prefix}-u{at}")
            unit = form.unit() if self._accepts(form) else _new_unit(system)
            units.append(replace(unit, with_general=host == str(at)))
        general = General(included=system == "other" or bool(host))
        if system == "adlg" and self._accepts(chief := GeneralForm(data, prefix=prefix)):
            general = replace(general, **chief.cleaned_data | {"name": tidy_name(chief.cleaned_data["name"])})
        return Corps(general, tuple(units))

    def _accepts(self, form: forms.Form) -> bool:
        if not form.is_valid():
            self.refused[form.prefix or ""] = form
        return form.is_valid()

    @property
    def questions(self) -> list[str]:
        """All that stands in the way of saving."""
        if self.refused:
            return [str(_("Correct the fields that are marked below."))]
        try:
            check_size(self.roster)
        except Unreadable as error:
            return list(error.faults)
        return questions(self.roster)

    @property
    def may_add_corps(self) -> bool:
        return self.roster.system == "adlg" and len(self.roster.corps) < MOST_CORPS

    @property
    def parts(self) -> list[Part]:
        return [self._part(at, corps) for at, corps in enumerate(self.roster.corps)]

    def _part(self, place: int, corps: Corps) -> Part:
        system, rows = self.roster.system, []
        unit_form = _UNIT_FORMS[system]
        for at, unit in enumerate(corps.units):
            prefix = f"c{place}-u{at}"
            form = self.refused.get(prefix) or unit_form(initial=unit_form.values(unit), prefix=prefix)
            is_blank = parts(unit.code).type == UNKNOWN if system == "adlg" else not unit.code
            rows.append(Row(form, unit, unit_line(system, unit), is_blank))
        if system == "other":
            return Part(None, corps, "", rows)
        initial = asdict(corps.general) | {"name": localised(corps.general.name)}
        chief = self.refused.get(f"c{place}") or GeneralForm(initial=initial, prefix=f"c{place}")
        return Part(chief, corps, corps_line(place + 1, corps.general), rows)


_UNIT_FORMS: dict[RosterSystem, type[NamedUnitForm]] = {"adlg": UnitForm, "other": NamedUnitForm}


def _new_unit(system: RosterSystem) -> Unit:
    return Unit(UNKNOWN if system == "adlg" else "")


def _new_corps(system: RosterSystem) -> Corps:
    return Corps(General(included=system == "other"), (_new_unit(system),))


def _index(text: str, size: int) -> int | None:
    return int(text) if text in map(str, range(size)) else None


def _rearranged(system: RosterSystem, corps: tuple[Corps, ...], data: QueryDict) -> tuple[Corps, ...]:
    """After the button that was pressed. `move` is “corps unit corps”, or “corps unit” to remove it."""
    units = [list(each.units) for each in corps]
    if (at := _index(data.get("add-unit", ""), len(corps))) is not None and len(units[at]) < MOST_UNITS:
        units[at].append(_new_unit(system))
    with suppress(ValueError, IndexError):  # No such button is on the page.
        source, row, *target = map(int, data.get("move", "").split())
        destination = units[target[0]] if target else []
        destination.append(replace(units[source].pop(row), with_general=False))
    changed = [replace(each, units=tuple(left)) for each, left in zip(corps, units, strict=True)]
    if (at := _index(data.get("remove-corps", ""), len(corps))) is not None and len(corps) > 1:
        del changed[at]
    if "add-corps" in data and system == "adlg" and len(corps) < MOST_CORPS:
        changed.append(_new_corps(system))
    return tuple(changed)
