"""Reading a list of named units."""

import re
from dataclasses import replace

from django.utils.translation import gettext as _

from armies.army import LONGEST_NAME, Army, Corps, General, Unit, tidy_name
from armies.rosters.reading import Reading, check_length, check_size
from armies.unreadable import Unreadable, quote

_QUOTED = r"“[^“”]*”|«[^«»]*»"
_ENTRY = re.compile(rf"(?:{_QUOTED}|\([^()]*\)|[^,;])+")
_MARK = r"(?:(?:with|avec|dont|incl\.?|including)\s+)?(?:(?:the|le)\s+)?g[eé]n(?:[eé]ral)?(?:\s+inclu\w+)?"
_GENERAL = re.compile(rf"[(\[]\s*{_MARK}\s*[)\]]|^{_MARK}\s*:|[\t+]\s*{_MARK}$|\*$", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,6})(?:\s*[×*]|\s*x\s|x|\s)\s*(?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?:\sx|×|:|\t|\()\s*(?P<count>\d{1,6})\)?", re.IGNORECASE)


def read(text: str) -> Reading:
    """An entry on each line or between commas: “4 hoplites”, “Companions x2 (general)”."""
    check_length(text)
    lines = [_without_gaps(line) for line in text.splitlines() if line.strip()]
    remarks = []
    title = ""
    if len(lines) > 1 and not re.search(r"^\W*\d|\d\)?\s*$|[,;]", lines[0]) and not _is_general(lines[0]):
        title = lines.pop(0)
        remarks.append(_("“%(text)s” was taken as the name of the army.") % {"text": quote(title)})
    units: list[Unit] = []
    for entry in (entry.strip(" \t\xa0-–•.") for line in lines for entry in _entries(line)):
        unit = _named_unit(entry)
        if re.fullmatch(r"\d+\s+unit(s|és?)?", entry) and unit.count == sum(each.count for each in units):
            continue  # The total under a roster that was copied from its card.
        if not re.search(r"\w", unit.code) or not unit.count:
            remarks += [_("Passed over: %(texts)s.") % {"texts": quote(entry)}] if entry else []
            continue
        if not re.search(r"\d", entry) and not unit.with_general:
            remarks.append(_("“%(text)s” has no number: one unit was counted.") % {"text": quote(entry)})
        if unit.with_general and any(each.with_general for each in units):
            remarks.append(
                _("“%(text)s” is marked as a second general: the first was kept.") % {"text": quote(entry)}
            )
            unit = replace(unit, with_general=False)
        units.append(unit)
    if not units:
        raise Unreadable(_("No unit was found. Write a number and a name, as in “4 hoplites”."))
    army = Army("other", (Corps(General(included=True), tuple(units)),), name=tidy_name(title))
    check_size(army)
    return Reading(army, remarks)


def _without_gaps(line: str) -> str:
    """A pattern would try each space of a long gap in turn."""
    return re.sub(r"\s{2,}", lambda gap: "\t" if "\t" in gap[0] else " ", line)


def _entries(line: str) -> list[str]:
    """A number alone between separators shows a spreadsheet's row, which is one entry."""
    entries: list[str] = _ENTRY.findall(line)
    return ["\t".join(entries)] if any(entry.strip(' "').isdecimal() for entry in entries) else entries


def _is_general(entry: str) -> bool:
    unquoted = re.sub(_QUOTED, "", entry).strip()
    return bool(
        _GENERAL.search(unquoted) or re.match(r"\W*(1\W*x?\s*)?g[eé]n[eé]ral\b", unquoted, re.IGNORECASE)
    )


def _named_unit(entry: str) -> Unit:
    quoted = re.search(_QUOTED, entry)
    rest = _GENERAL.sub("", re.sub(_QUOTED, "_", entry.replace('"', ""))).strip()
    found = _COUNT_FIRST.fullmatch(rest) or _COUNT_LAST.fullmatch(rest)
    name = found["name"] if found else rest
    name = name.replace("_", quoted[0], 1) if quoted else name
    if len(name := tidy_name(name, longest=None)) > LONGEST_NAME:
        raise Unreadable(
            _("“%(text)s” is too long for a unit’s name: %(most)d characters at most.")
            % {"text": quote(name), "most": LONGEST_NAME}
        )
    return Unit(name, int(found["count"]) if found else 1, with_general=_is_general(entry))
