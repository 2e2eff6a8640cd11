"""A refresh leaves out what is inside a closed fold. live.js names the open ones, and asks again when one is opened."""

from dataclasses import dataclass

from django import template
from django.template import Context
from django.utils.html import format_html
from django.utils.safestring import SafeString

register = template.Library()
register.filter("equals", lambda one, other: one == other)


@dataclass(frozen=True)
class Fold:
    id: str
    open: bool
    drawn: bool

    @property
    def attributes(self) -> SafeString:
        state = "drawn" if self.drawn else "empty"
        return format_html('id="{}" data-fold="{}"{}', self.id, state, " open" * self.open)


@register.simple_tag(takes_context=True)
def fold(context: Context, *name: object, open: object = False) -> Fold:
    """`{% fold "report" 2 as report %}<details {{ report.attributes }}>`, then `{% if report.drawn %}`."""
    id, unfolded = "-".join(map(str, name)), context.get("unfolded")
    return Fold(id, bool(open), bool(open) or unfolded is None or id in unfolded)
