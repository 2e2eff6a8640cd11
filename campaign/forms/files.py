"""A whole campaign coming in, or going for good."""

from typing import Any

from django import forms
from django.utils.translation import gettext_lazy as _

from campaign.access import Viewer
from campaign.rules.names import likeness


class UploadForm(forms.Form):
    file = forms.FileField(
        label=_("Archive or record"),
        help_text=_(
            "An archive exported by Kudurru, or the record of a day played on paper. Up to 20 MB, or 100 MB for a zip with photos."
        ),
    )


class DeleteForm(forms.Form):
    name = forms.CharField(
        label=_("Type the campaign’s name to confirm"), widget=forms.TextInput({"autocomplete": "off"})
    )

    def __init__(self, viewer: Viewer, *args: Any) -> None:
        super().__init__(*args)
        self.expected = viewer.campaign.name

    def clean_name(self) -> None:
        if likeness(self.cleaned_data["name"]) != likeness(self.expected):
            raise forms.ValidationError(_("That is not its name. Nothing was deleted."))
