from dataclasses import replace
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext_lazy as _

from armies.army import LONGEST_NAME, Army
from armies.models import SavedArmy


class ChangedMeanwhile(Exception):
    """The army is no longer the one that its editor was opened on."""

    def __init__(self, current: SavedArmy) -> None:
        self.current = current


class ArmyForm(forms.Form):
    """What is said of a whole army. A system may ask more, in fields that are named after the army's own."""

    # The same form is sent to read a list or add a counter, before there is any name.
    use_required_attribute = False

    name = forms.CharField(
        label=_("Name of the army"),
        max_length=LONGEST_NAME,
        error_messages={"required": _("Give the army a name.")},
    )

    def __init__(self, saved: SavedArmy, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.saved, self.label_suffix = saved, ""

    def clean_name(self) -> str:
        return " ".join(self.cleaned_data["name"].split())

    @transaction.atomic
    def save(self, army: Army, version: str) -> SavedArmy | None:
        """None when the form is refused. Sent twice, it stores one army and succeeds both times."""
        if not self.is_valid():
            return None
        saved = self.saved
        saved.army = replace(army, **self.cleaned_data)
        owner = User.objects.select_for_update().get(pk=saved.owner_id)  # A second tap waits for the first.
        for stored in owner.armies.all():
            if stored.version == saved.version and saved.pk in (None, stored.pk):
                return stored
            if stored.pk == saved.pk and version not in ("", stored.version):
                raise ChangedMeanwhile(stored)
        if owner.armies.exclude(pk=saved.pk).filter(name=saved.name).exists():
            self.add_error("name", _("You already have an army of this name."))
            return None
        saved.save()
        return saved
