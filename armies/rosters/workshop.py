"""What the workshop shows of an ADLG or other-rules army: a text to read, or the roster to edit."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from django.http import QueryDict

from armies.adlg import reader
from armies.adlg.wording import army_list_line, written
from armies.army import Reading, Roster, RosterSystem
from armies.dba.notation.reading import Unreadable
from armies.other.reader import read_named_units
from armies.rosters.editor import Editor
from kudurru.common.labels import localised

READERS = {"adlg": reader.read, "other": read_named_units}


@dataclass
class Draft:
    about: dict[str, Any]  # The values of RosterForm.
    editor: Editor | None = None
    text: str = ""  # With an editor, the text that it was first read from.
    remarks: list[str] = field(default_factory=list)
    faults: tuple[str, ...] = ()


def opened(roster: Roster | None) -> Draft:
    if roster is None:
        return Draft({})
    about = {"army_list": roster.army_list, "fortified_camp": roster.fortified_camp}
    return Draft(about | {"name": localised(roster.name)}, Editor(roster))


def continued(system: RosterSystem, sent: QueryDict, army_lists: Mapping[str, str]) -> Draft:
    about: dict[str, Any] = {name: sent.get(name, "") for name in ("name", "army_list", "fortified_camp")}
    draft, by = Draft(about, text=sent.get("text", "")), sent.get("by")
    if "rows" not in sent and by == "hand" and not draft.text.strip():
        return replace(draft, editor=Editor.blank(system))
    reading = None
    try:
        reading = _read(system, draft.text, army_lists)
    except Unreadable as error:
        if "rows" not in sent:
            return replace(draft, faults=error.faults)
    draft.remarks = reading.remarks if reading else []
    if reading and "rows" not in sent:
        found = opened(reading.roster).about
        draft.about = found | {name: about[name] for name in ("name", "army_list") if about[name]}
        return replace(draft, editor=Editor(reading.roster))
    editor = Editor.sent(system, sent)
    if by == "first-text":
        return draft
    if by == "text" and not editor.refused:
        return replace(draft, text=written(replace(editor.roster, fortified_camp="fortified_camp" in sent)))
    return replace(draft, editor=editor)


def _read(system: RosterSystem, text: str, army_lists: Mapping[str, str]) -> Reading:
    """A roster copied from its card may name its list."""
    lists = {army_list_line(name): slug for slug, name in army_lists.items()}
    lines = text.splitlines()
    reading = READERS[system]("\n".join(line for line in lines if line.strip() not in lists))
    army_list = next((lists[line.strip()] for line in lines if line.strip() in lists), "")
    return replace(reading, roster=replace(reading.roster, army_list=army_list))
