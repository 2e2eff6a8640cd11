"""The small pieces of HTML that stand for a kingdom, a sum of gold or a die, wherever they appear."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Any

from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext as _

from campaign.wording import terms

# Each kingdom has its own colour (k1 to k24 in marks/kingdoms.css) and its own emblem, which is enough
# without the colour.
COLOURS = 24
ROUND_SEALS = 12  # The others are square.
EMBLEMS = (
    "M0-8 1.5-3.7 5.7-5.7 3.7-1.5 8 0 3.7 1.5 5.7 5.7 1.5 3.7 0 8-1.5 3.7-5.7 5.7-3.7 1.5-8 0-3.7-1.5-5.7-5.7-1.5-3.7z",
    "M-6-4A7 7 0 1 0 6-4 6.2 6.2 0 1 1-6-4z",
    "M-7 5V2h2v-3h2v-3h1.5v-3h3v3H3v3h2v3h2v3z",
    "M3-8-5 1h4l-2 7 8-9H1z",
    "M-7 4-2.5-6 .5 0 3-3 7 4z",
    "M-5 6v-12h2.2v2.5h1.7V-6h2.2v2.5h1.7V-6H5V6H1.5V2a1.5 1.5 0 0 0-3 0v4z",
    "M0-8 5-1H1.5V7h-3V-1H-5z",
    "M-7-4q3.5-3 7 0t7 0v3q-3.5 3-7 0t-7 0zM-7 2q3.5-3 7 0t7 0v3q-3.5 3-7 0t-7 0z",
    "M-2-7h4v5h5v4H2v5h-4V2h-5v-4h5z",
    "M0-6.5a6.5 6.5 0 1 0 .01 0zM0-3.3a3.3 3.3 0 1 1-.01 0z",
    "M-8 0Q-2-7 3.5-1.5L7.5-4.5v9L3.5 1.500Q-2 7-8 0z",
    "M-6-5H6Q6 1 1.3 2v2.5H4V7h-8V4.5h2.7V2Q-6 1-6-5z",
    "M0-8 6 0 0 8-6 0z",
    "M0-7.5a3.2 3.2 0 1 0 .01 0zM-4 .5a3.2 3.2 0 1 0 .01 0zM4 .5a3.2 3.2 0 1 0 .01 0z",
    "M-7-6 0-1.5 7-6v12L0 1.5-7 6z",
    "M0 7C-12-1-5-10 0-3.5 5-10 12-1 0 7z",
    "M-7-7H7V7H-7zM-3.5-3.5v7h7v-7z",
    "M-7-7h3.2V7H-7zM-1.6-7h3.2V7h-3.2zM3.8-7H7V7H3.8z",
    "M-8 2H8L4.5 7h-9zM-2-8 6 .5h-8z",
    "M-7-4.5-4.5-7 0-2.5 4.5-7 7-4.5 2.5 0 7 4.5 4.5 7 0 2.5-4.5 7-7 4.5-2.5 0z",
    "M-7-6H7L0 7z",
    "M-8 0Q0-10 8 0 0 10-8 0zM0-2.7a2.7 2.7 0 1 0 .01 0z",
    "M-7-7h7V7h7V0H-7z",
    "M-7 7V0A7 7 0 0 1 7 0v7H3V0a3 3 0 0 0-6 0v7z",
)
PIPS = {
    1: "M9 9h0",
    2: "M5 5h0M13 13h0",
    3: "M5 5h0M9 9h0M13 13h0",
    4: "M5 5h0M13 5h0M5 13h0M13 13h0",
    5: "M5 5h0M13 5h0M9 9h0M5 13h0M13 13h0",
    6: "M5 4.5h0M13 4.5h0M5 9h0M13 9h0M5 13.5h0M13 13.5h0",
}


def colour(player: int) -> str:
    return f"k{(player - 1) % COLOURS + 1}"


def seal(player: int) -> SafeString:
    """A kingdom's emblem on its colour, 20 units across and centred on the origin."""
    ground = (
        '<circle r="10"/>'
        if player <= ROUND_SEALS
        else '<rect x="-10" y="-10" width="20" height="20" rx="2"/>'
    )
    return format_html(ground + '<path d="{}"/>', EMBLEMS[(player - 1) % len(EMBLEMS)])


@lru_cache(maxsize=4096)
def kingdom(player: int, name: str) -> SafeString:
    return format_html(
        '<span class="who {}"><svg class="seal" viewBox="-11 -11 22 22" aria-hidden="true">{}</svg><bdi>{}</bdi></span>',
        colour(player),
        seal(player),
        name,
    )


def gold(count: int) -> SafeString:
    return format_html('<b class="gold">{}</b>', terms.talents(count))


@lru_cache(maxsize=6)
def die(value: int) -> SafeString:
    return format_html(
        '<svg class="die" viewBox="0 0 18 18" role="img" aria-label="{}">'
        '<rect x=".5" y=".5" width="17" height="17" rx="3.5"/><path d="{}"/></svg>',
        value,
        PIPS[value],
    )


def joined(items: Iterable[str], separator: str = ", ") -> SafeString:
    return mark_safe(separator.join(map(conditional_escape, items)))


def listed(items: list[SafeString]) -> SafeString:
    """A, B and C."""
    if len(items) < 2:
        return joined(items)
    return fill(_("%(others)s and %(last)s"), others=joined(items[:-1]), last=items[-1])


def fill(sentence: Any, **details: Any) -> SafeString:
    """Put details into a translated sentence. Users' text is escaped; marks are not."""
    safe = {
        name: value if isinstance(value, int) else conditional_escape(value)
        for name, value in details.items()
    }
    return SafeString(sentence % safe)
