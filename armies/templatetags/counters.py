"""A base drawn as a board-game counter. The page needs `armies/counters.css`."""

from functools import lru_cache

from django import template
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString
from django.utils.translation import get_language, gettext, gettext_noop

from armies.adlg.units import TYPES, parts, unit_name
from armies.codes import system_of, unquoted
from armies.dba.troops import kind_of, troop_name

register = template.Library()

LOOKS = {
    "set_aside": gettext_noop("set aside"),
    "captive": gettext_noop("captive"),
    "hired": gettext_noop("mercenary"),
}


@register.simple_tag
def counter(
    code: str, general: bool = False, look: str = "", count: int | None = None, system: str = ""
) -> SafeString:
    """`look` is one of LOOKS. A `count` other than 1 makes it a stack, with the number on its corner."""
    return drawn(code, general, look, count, get_language(), system or system_of(code))


@register.simple_tag
def unit_symbol(code: str) -> SafeString:
    """The drawing for an ADLG unit, with no words that would be copied along with its line."""
    type_ = TYPES.get(parts(code).type)
    return _symbol(type_.symbol) if type_ else SafeString("")


def _symbol(kind: str) -> SafeString:
    return format_html('<svg aria-hidden="true"><use href="{}#{}"/></svg>', static("armies/troops.svg"), kind)


def _face(code: str, system: str) -> tuple[SafeString, str, str]:
    """A counter's drawing, the letters under it, and its name."""
    if system == "adlg":
        return unit_symbol(code), unit_name(code, short=True), unit_name(code)
    if system == "other":
        return SafeString(""), unquoted(code), unquoted(code)
    return _symbol(kind_of(code)), code, troop_name(code)


@lru_cache(maxsize=2048)
def drawn(
    code: str, general: bool, look: str, count: int | None, language: str, system: str = "dba"
) -> SafeString:
    """A page holds dozens of the same few counters. `language` only keeps their translations apart."""
    symbol, letters, name = _face(code, system)
    classes, words = ["counter"], [name]
    if general:
        classes.append("general")
        words.append(gettext("general"))
    if look in LOOKS:
        classes.append(look)
        words.append(gettext(LOOKS[look]))
    if len(letters) > len("WWg") + 1:
        classes.append("long")
    if system != "dba":
        classes.append("worded")
    stack = "" if count in (None, "", 1) else format_html("<i>{}×</i> ", count)
    return format_html(
        '<span class="{0}" title="{1}">{2}{3}<b>{4}</b><small> {1}</small></span>',
        " ".join(classes),
        ", ".join(words),
        stack,
        symbol,
        letters,
    )
