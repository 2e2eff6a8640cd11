from typing import Any

from django import forms
from django.utils.text import format_lazy
from django.utils.translation import gettext_lazy as _

from gazette.models import LONGEST_TEXT
from kudurru.common import pictures
from kudurru.common.fields import Paragraphs

MARKS = _("You may write **bold**, *italics*, and lists with a dash.")
LIMITS = format_lazy(
    _("JPEG, HEIC, PNG or WebP, up to {size} MB each. Their location is removed."),
    size=pictures.MOST_BYTES // pictures.MB,
)
PICKER = {"accept": "image/*,.heic,.heif", "data-most-bytes": pictures.MOST_BYTES}


class Text(Paragraphs):
    def __init__(self, **options: Any) -> None:
        super().__init__(max_length=LONGEST_TEXT, widget=forms.Textarea({"rows": 7}), **options)


class SeveralFiles(forms.FileInput):
    allow_multiple_selected = True


class AccountForm(forms.Form):
    seen = forms.CharField(widget=forms.HiddenInput, required=False)
    text = Text(label=_("Your account"), help_text=MARKS, required=False)
    # Each file is judged on its own, once the text is known to be sound.
    photos = forms.Field(
        label=_("Add photos"), help_text=LIMITS, required=False, widget=SeveralFiles(dict(PICKER))
    )


class AnnouncementForm(forms.Form):
    text = Text(label=_("Your announcement"), help_text=MARKS)


class BoardPhotoForm(forms.Form):
    photo = forms.FileField(
        label=_("A photo of the real terrain"), help_text=LIMITS, widget=forms.FileInput(PICKER)
    )


class VerdictForm(forms.Form):
    verdict = forms.ChoiceField(choices=[(each, each) for each in ("hide", "show", "unpin", "delete")])
    article = forms.IntegerField(min_value=0, max_value=2**62)
    photo = forms.SlugField(required=False)
