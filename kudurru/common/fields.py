from typing import Any

from django import forms
from django.utils.text import normalize_newlines


class Paragraphs(forms.CharField):
    """A browser counts a line's end as one character against the limit, and then sends two."""

    widget = forms.Textarea

    def to_python(self, value: Any) -> str:
        return normalize_newlines(super().to_python(value) or "")


class WholeNumber(forms.IntegerField):
    """A text box, since a number box sends nothing for what it cannot read, as if it had been left empty."""

    widget = forms.TextInput({"inputmode": "numeric"})
