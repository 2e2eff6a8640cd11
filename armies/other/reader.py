"""The limits of any typed roster, and reading a list of named units for other rules."""

import re
from dataclasses import replace

from django.utils.text import normalize_newlines
from django.utils.translation import gettext as _

from armies.army import MOST_CORPS, MOST_UNITS, Corps, General, Reading, Roster, Unit
from armies.dba.lists import LONGEST_NAME
from armies.dba.notation.reading import Unreadable, quote

MOST_CHARACTERS = 12_000

_QUOTED = r"“[^“”]*”|«[^«»]*»"
_ENTRY = re.compile(rf"(?:{_QUOTED}|\([^()]*\)|[^,;])+")
_MARK = r"(?:(?:with|avec|dont|incl\.?|including)\s+)?(?:(?:the|le)\s+)?g[eé]n(?:[eé]ral)?(?:\s+inclu\w+)?"
_GENERAL = re.compile(rf"[(\[]\s*{_MARK}\s*[)\]]|^{_MARK}\s*:|[\t+]\s*{_MARK}$|\*$", re.IGNORECASE)
_COUNT_FIRST = re.compile(r"(?P<count>\d{1,6})(?:\s*[×*]|\s*x\s|x|\s)\s*(?P<name>.+)", re.IGNORECASE)
_COUNT_LAST = re.compile(r"(?P<name>.+?)(?:\sx|×|:|\t|\()\s*(?P<count>\d{1,6})\)?", re.IGNORECASE)


def check_length(text: str) -> None:
    if len(normalize_newlines(text)) > MOST_CHARACTERS:
        raise Unreadable(_("A roster has at most %(count)d characters.") % {"count": MOST_CHARACTERS})


def check_size(roster: Roster) -> None:
    if len(roster.corps) > MOST_CORPS:
        counts = {"count": len(roster.corps), "most": MOST_CORPS}
        raise Unreadable(_("This makes %(count)d corps, and an army has at most %(most)d.") % counts)
    if roster.total > MOST_UNITS:
        counts = {"count": roster.total, "most": MOST_UNITS}
        raise Unreadable(_("This makes %(count)d units, and an army has at most %(most)d.") % counts)


def tidy_name(name: str, longest: int | None = LONGEST_NAME) -> str:
    """A name is shown between quotation marks, so it holds none."""
    printable = "".join(c if c.isprintable() else " " for c in re.sub('[“”«»"]', " ", name))
    return " ".join(printable.split())[:longest].strip()


def read_named_units(text: str) -> Reading:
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
    roster = Roster("other", (Corps(General(included=True), tuple(units)),), name=tidy_name(title))
    check_size(roster)
    return Reading(roster, remarks)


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
