"""Editing a roster by hand. The page sends the whole roster each time, so a second tap does what the first did."""

from contextlib import suppress
from dataclasses import asdict, dataclass, replace
from typing import TYPE_CHECKING, Any, Self

from django import forms
from django.http import QueryDict
from django.utils.translation import gettext_lazy as _

from armies.army import LONGEST_NAME, MOST_UNITS, Army, Corps, Unit, tidy_name
from armies.rosters.reading import check_size
from armies.unreadable import Unreadable
from kudurru.common.fields import WholeNumber
from kudurru.common.labels import localised
from kudurru.common.numbers import whole_number

if TYPE_CHECKING:
    from armies.rosters.system import RosterSystem


class UnitForm(forms.Form):
    """A line of the roster. Unless its system asks more, its name is its code."""

    count = WholeNumber(label=_("Number of units"), min_value=1, max_value=MOST_UNITS)
    name = forms.CharField(label=_("Name"), max_length=LONGEST_NAME, required=False)

    @staticmethod
    def values(unit: Unit) -> dict[str, Any]:
        return {"count": unit.count, "name": unit.code}

    @staticmethod
    def is_blank(unit: Unit) -> bool:
        return not unit.code

    def unit(self) -> Unit:
        return Unit(tidy_name(self.cleaned_data["name"]), self.cleaned_data["count"])


@dataclass
class Row:
    form: UnitForm
    unit: Unit
    line: str
    is_open: bool


@dataclass
class Part:
    """A corps on the page."""

    form: forms.Form | None
    corps: Corps
    line: str
    rows: list[Row]


class Editor:
    def __init__(self, system: "RosterSystem", army: Army) -> None:
        self.system, self.army = system, army
        self.refused: dict[str, Any] = {}  # Forms by prefix, which keep what was typed in them.

    @classmethod
    def sent(cls, system: "RosterSystem", data: QueryDict) -> Self:
        editor = cls(system, Army(system.name, ()))
        sizes = [whole_number(size, range(MOST_UNITS + 1)) or 0 for size in data.getlist("rows")] or [0]
        corps = tuple(
            editor._corps(data, f"c{at}", size) for at, size in enumerate(sizes[: system.most_corps])
        )
        editor.army = Army(system.name, corps if editor.refused else editor._rearranged(corps, data))
        return editor

    def _corps(self, data: QueryDict, prefix: str, size: int) -> Corps:
        system, host = self.system, data.get(f"{prefix}-host", "")
        units = []
        for at in range(size):
            form = system.unit_form(data, prefix=f"{prefix}-u{at}")
            unit = form.unit() if self._accepts(form) else system.new_corps.units[0]
            units.append(replace(unit, with_general=host == str(at)))
        general = replace(system.new_corps.general, included=True) if host else system.new_corps.general
        if system.general_form and self._accepts(chief := system.general_form(data, prefix=prefix)):
            general = replace(general, **chief.cleaned_data)
        return Corps(general, tuple(units))

    def _accepts(self, form: forms.Form) -> bool:
        if not form.is_valid():
            self.refused[form.prefix or ""] = form
        return form.is_valid()

    def _rearranged(self, corps: tuple[Corps, ...], data: QueryDict) -> tuple[Corps, ...]:
        """After the button that was pressed. `move` is “corps unit corps”, or “corps unit” to remove it."""
        units = [list(each.units) for each in corps]
        at = whole_number(data.get("add-unit"), range(len(corps)))
        if at is not None and len(units[at]) < MOST_UNITS:
            units[at] += self.system.new_corps.units
        with suppress(ValueError, IndexError):  # No such button is on the page.
            source, row, *target = map(int, data.get("move", "").split())
            destination = units[target[0]] if target else []
            destination.append(replace(units[source].pop(row), with_general=False))
        changed = [replace(each, units=tuple(left)) for each, left in zip(corps, units, strict=True)]
        at = whole_number(data.get("remove-corps"), range(len(corps)))
        if at is not None and len(corps) > 1:
            del changed[at]
        if "add-corps" in data and len(corps) < self.system.most_corps:
            changed.append(self.system.new_corps)
        return tuple(changed)

    @property
    def questions(self) -> list[str]:
        """All that stands in the way of saving."""
        if self.refused:
            return [str(_("Correct the fields that are marked below."))]
        try:
            check_size(self.army)
        except Unreadable as error:
            return list(error.faults)
        return self.system.questions(self.army)

    @property
    def may_add_corps(self) -> bool:
        return len(self.army.corps) < self.system.most_corps

    @property
    def parts(self) -> list[Part]:
        return [self._part(at, corps) for at, corps in enumerate(self.army.corps)]

    def _part(self, place: int, corps: Corps) -> Part:
        system, rows, chief = self.system, [], None
        for at, unit in enumerate(corps.units):
            prefix, unit_form = f"c{place}-u{at}", system.unit_form
            form = self.refused.get(prefix) or unit_form(initial=unit_form.values(unit), prefix=prefix)
            rows.append(Row(form, unit, system.unit_line(unit), unit_form.is_blank(unit)))
        if system.general_form:
            initial = asdict(corps.general) | {"name": localised(corps.general.name)}
            chief = self.refused.get(f"c{place}") or system.general_form(initial=initial, prefix=f"c{place}")
        return Part(chief, corps, system.corps_line(place + 1, corps.general), rows)
