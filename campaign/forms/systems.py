"""What the set-up asks besides, when battles are not fought with DBA."""

from dataclasses import asdict, replace
from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from armies.army import LONGEST_NAME, tidy_name
from armies.other.system import unquoted
from campaign.journal.founding import named_unit
from campaign.rules.actions import Found
from campaign.rules.state import MOST_POINTS, LossPoints, SystemName
from campaign.wording import terms
from kudurru.common.fields import WholeNumber

LOTS = {"lot-1": _("First lot"), "lot-2": _("Second lot"), "lot-3": _("Third lot")}


def fields_for(system: SystemName, lots: tuple[str, ...]) -> dict[str, forms.Field]:
    """None is required: an empty one keeps its default."""
    if system == "adlg":
        return {
            f"points-{name}": WholeNumber(
                label=terms.LOSSES[name], min_value=0, max_value=MOST_POINTS, required=False, initial=usual
            )
            for name, usual in asdict(LossPoints()).items()
        }
    usual = dict(zip(LOTS, map(unquoted, lots), strict=False))
    return {
        name: forms.CharField(label=label, max_length=LONGEST_NAME, required=False, initial=usual.get(name))
        for name, label in LOTS.items()
        if system == "other"
    }


def lots_typed(data: dict[str, Any]) -> tuple[str, ...]:
    return tuple(map(named_unit, filter(None, (tidy_name(data.get(name, "")) for name in LOTS))))


def check(data: dict[str, Any]) -> None:
    if len(set(lots := lots_typed(data))) < len(lots):
        raise forms.ValidationError(_("Give each lot of mercenaries a name of its own."))


def as_typed(found: Found, data: dict[str, Any]) -> Found:
    points = {
        name: data[key] for name in asdict(LossPoints()) if data.get(key := f"points-{name}") is not None
    }
    return replace(found, mercenaries=lots_typed(data) or found.mercenaries, loss_points=LossPoints(**points))
