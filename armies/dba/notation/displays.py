"""Kudurru's own ways of showing an army, put back into the usual notation."""

import re
from collections.abc import Callable
from functools import cache

from django.conf import settings
from django.utils import translation
from django.utils.translation import gettext, ngettext

from armies.base import LOOKS
from armies.dba.lists import USUAL_BASES
from armies.dba.notation.tokens import tidy
from armies.dba.troops import TROOPS, troop_name

_TYPE = rf"(?:Mtd-)?[1-8]?(?:{'|'.join(TROOPS)})"
_CODE = rf"{_TYPE}(?://{_TYPE})?"


def in_notation(text: str) -> str:
    """`text` has been through `tidy`. Whatever is not one of the displays is left as it is."""
    for language, _name in settings.LANGUAGES:
        for rewrite in _rewriters(language):
            text = rewrite(text)
    return text


@cache
def _rewriters(language: str) -> list[Callable[[str], str]]:
    with translation.override(language):
        return [_counters(), _slips()]


def _counters() -> Callable[[str], str]:
    """A row of counters, copied with the names that they hold for screen readers."""
    name = _any(*map(troop_name, TROOPS))
    name = f"(?:{_filled(gettext('%(name)s (mounted infantry)'), name=name)}|{name})"
    name = (
        f"(?:{_filled(gettext('%(riding)s, dismounting as %(on_foot)s'), riding=name, on_foot=name)}|{name})"
    )
    one = (
        rf"(?:{_any(gettext('Remove one:'), gettext('Remove'))}\s*)?(?:(\d+)×\s*)?({_CODE})\s+{name}"
        rf"(, {_any(gettext('general'))})?(?:, {_any(*map(gettext, LOOKS.values()))})?"
    )
    total = _any(*(ngettext("%(count)s base", "%(count)s bases", n) % {"count": ""} for n in (1, 2)))
    # On an army's card, the same army follows in words.
    row = re.compile(rf"(?<![\w/-])(?<![x×*] )(?P<row>{one}(?:\s*{one})*)(?P<again>\s*\d+{total}\s*·)?")

    def rewrite(match: re.Match[str]) -> str:
        counters = re.findall(one, match["row"])
        if match["again"]:
            return "\n"
        if not any(general or (count and len(counters) > 1) for count, _code, general in counters):
            return match[0]  # Someone's own “4Sp Spears”, where the 4 may count bases.
        return ", ".join(_entry(*counter) for counter in counters)

    return lambda text: row.sub(rewrite, text)


def _slips() -> Callable[[str], str]:
    """A campaign's “4Cv*, 8 × 3Sp, hired Ax, the captive (2Ps, Ann)”, where a lone base has no count."""
    captive = gettext("the captive")
    base = rf"(?:{_filled(gettext('hired %(base)s'), base=_CODE)}|{_CODE}\*?|{_any(captive)})"
    stack = rf"(?:\d+ × )?{base}"
    line = re.compile(rf"(?m)(?:^|(?<=\t)) ?({stack}(?:, {stack})*)(?: \(({_CODE}),.*\))? ?(?=$|\t)")

    def rewrite(match: re.Match[str]) -> str:
        listed = match[1].replace(captive, match[2] or "")
        stacks = re.findall(rf"(?:^|, )(?:(\d+) × )?[^,]*?({_CODE})\b(\*?)", listed)
        as_counts = sum(int(code[0]) if code[0].isdigit() else 1 for _count, code, _star in stacks)
        if listed.count("*") != 1 or ("×" not in listed and as_counts == USUAL_BASES != len(stacks)):
            return match[0]  # Someone's own “1Cv*, 8Sp, 3Ax”.
        unknown = f" ({captive})" if captive in match[1] and not match[2] else ""
        return ", ".join(_entry(*stack) for stack in stacks) + unknown

    return lambda text: line.sub(rewrite, text)


def _entry(count: str, code: str, general: str) -> str:
    return f"{count or 1} x {code}" + (" (Gen)" if general else "")


def _any(*texts: str) -> str:
    return f"(?:{'|'.join(re.escape(tidy(text)) for text in sorted(texts, key=len, reverse=True))})"


def _filled(sentence: str, **patterns: str) -> str:
    """A pattern for a translated sentence, with a pattern in each of its blanks."""
    pieces = re.split(r"%\((\w+)\)s", tidy(sentence))
    return "".join(patterns[piece] if index % 2 else re.escape(piece) for index, piece in enumerate(pieces))
