"""A base drawn as a board-game counter. The page needs `armies/counters.css`."""

from functools import lru_cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext

from armies.base import LOOKS
from armies.systems import owner_of

register = template.Library()


@register.simple_tag
def counter(code: str, general: bool = False, look: str = "", count: int | None = None) -> SafeString:
    """`look` is one of LOOKS. A `count` other than 1 makes it a stack, with the number on its corner."""
    return _counter(code, general, look, count, get_language())


def drawing(symbol: str) -> SafeString:
    if not symbol:
        return SafeString("")
    return format_html(
        '<svg aria-hidden="true"><use href="{}#{}"/></svg>', static("armies/troops.svg"), symbol
    )


@lru_cache(maxsize=2048)
def _counter(code: str, general: bool, look: str, count: int | None, language: str) -> SafeString:
    """A page holds dozens of the same few counters. `language` only keeps their translations apart."""
    system = owner_of(code)
    letters = system.label(code, short=True)
    classes, words = ["counter"], [system.full_name(code)]
    if general:
        classes.append("general")
        words.append(gettext("general"))
    if look in LOOKS:
        classes.append(look)
        words.append(gettext(LOOKS[look]))
    if len(letters) > len("WWg") + 1:
        classes.append("long")
    if system.worded:
        classes.append("worded")
    stack = "" if count in (None, "", 1) else format_html("<i>{}×</i> ", count)
    return format_html(
        '<span class="{0}" title="{1}">{2}{3}<b>{4}</b><small> {1}</small></span>',
        " ".join(classes),
        ", ".join(words),
        stack,
        drawing(system.symbol(code)),
        letters,
    )
