from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from django import forms
from django.contrib.auth.models import User
from django.db import transaction
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from armies.army import Roster
from armies.dba.notation.reading import Muster
from armies.models import SavedArmy


class ChangedMeanwhile(Exception):
    """The army is no longer the one that its editor was opened on."""

    def __init__(self, current: SavedArmy) -> None:
        self.current = current


class NameForm(forms.ModelForm):  # type: ignore[type-arg]  # Generic only in the stubs.
    """The instance comes with its owner."""

    # The same form is sent to read a list or add a counter, before there is any name.
    use_required_attribute = False

    class Meta:
        model = SavedArmy
        fields = ["name", "reference"]
        labels = {
            "name": gettext_lazy("Name of the army"),
            "reference": gettext_lazy("List or dates (optional)"),
        }
        error_messages = {"name": {"required": gettext_lazy("Give the army a name.")}}

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.label_suffix = ""

    def clean_name(self) -> str:
        name = " ".join(self.cleaned_data["name"].split())
        others = SavedArmy.objects.filter(owner=self.instance.owner_id).exclude(pk=self.instance.pk)
        if others.filter(name=name).exists():
            raise forms.ValidationError(_("You already have an army of this name."))
        return name

    def store(self, muster: Muster, version: str) -> SavedArmy | None:
        self.instance.general, self.instance.bases = muster.general or "", list(muster.bases.elements())
        self.instance.reference = self.data.get("reference", "").strip()
        return self._store(version)

    @transaction.atomic
    def _store(self, version: str) -> SavedArmy | None:
        """None when the form is refused. Sent twice, it stores one army and succeeds both times."""
        army = self.instance
        army.name = " ".join(self.data.get("name", "").split())
        owner = User.objects.select_for_update().get(pk=army.owner_id)  # A second tap waits for the first.
        for stored in SavedArmy.objects.filter(owner=owner):
            if stored.version == army.version and army.pk in (None, stored.pk):
                return stored
            if stored.pk == army.pk and version not in ("", stored.version):
                raise ChangedMeanwhile(stored)
        return self.save() if self.is_valid() else None


class RosterForm(NameForm):
    """What is said of a whole roster. The instance comes with its system too."""

    class Meta(NameForm.Meta):
        fields = ["name"]

    def __init__(self, *args: Any, army_lists: Mapping[str, str], **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        if self.instance.system != "adlg":
            return
        choices = {"": _("None of these"), **army_lists}
        if held := (self.instance.contents or {}).get("army_list"):
            choices.setdefault(held, held)  # The reference may have lost that entry.
        self.fields["army_list"] = forms.ChoiceField(
            label=_("Army list (optional)"),
            help_text=_("These are the lists that the reference has errata for."),
            choices=list(choices.items()),
            required=False,
        )
        self.fields["fortified_camp"] = forms.BooleanField(label=_("Fortified camp"), required=False)

    def store_roster(self, roster: Roster, version: str) -> SavedArmy | None:
        about = {name: self[name].data for name in self.fields if name != "name"}
        self.instance.roster = replace(roster, **about | {"army_list": about.get("army_list") or ""})
        return self._store(version)
