"""The troop types, and how their codes are spelt."""

import re
from dataclasses import dataclass
from typing import Literal

from django.utils.translation import gettext, gettext_noop

MOUNTED_INFANTRY = "Mtd-"
DISMOUNTS = "//"
FIGURES = range(1, 9)

Arm = Literal["mounted", "foot", "train"]


@dataclass(frozen=True)
class Troop:
    arm: Arm
    figures: tuple[int, ...]  # The figure counts in use; none for a single model.
    name: str
    description: str


_ = gettext_noop  # Translated when shown.
TROOPS = {
    "El": Troop(
        "mounted", (), _("Elephants"), _("They trample foot and frighten horses, but skirmishers undo them.")
    ),
    "Kn": Troop("mounted", (3, 4, 6), _("Knights"), _("Armoured riders who stake everything on the charge.")),
    "HCh": Troop(
        "mounted",
        (),
        _("Heavy chariots"),
        _("Big teams and crews, driven straight at the enemy like knights."),
    ),
    "Cv": Troop(
        "mounted",
        (3, 6),
        _("Cavalry"),
        _("Riders in good order who throw, shoot, and close when it suits them."),
    ),
    "LCh": Troop(
        "mounted",
        (),
        _("Light chariots"),
        _("Two horses, a driver and a noble archer: the cavalry of the Bronze Age."),
    ),
    "LH": Troop(
        "mounted", (2,), _("Light horse"), _("Swift riders who sting, slip away and turn up on a flank.")
    ),
    "Cm": Troop(
        "mounted", (2, 3), _("Camelry"), _("At home among dunes and oases, and unsettling to horses.")
    ),
    "LCm": Troop(
        "mounted", (2,), _("Light camelry"), _("Desert scouts and raiders who fight like light horse.")
    ),
    "SCh": Troop(
        "mounted", (), _("Scythed chariots"), _("Launched once at the enemy line, and not expected back.")
    ),
    "Sp": Troop(
        "foot", (3, 4, 8), _("Spears"), _("A wall of shields, steady on open ground while it keeps its line.")
    ),
    "Pk": Troop("foot", (3, 4), _("Pikes"), _("A hedge of long points, at its best when drawn up deep.")),
    "Bd": Troop(
        "foot", (3, 4, 6), _("Blades"), _("Swordsmen and axemen who cut down other foot at close quarters.")
    ),
    "Ax": Troop(
        "foot", (3, 4), _("Auxilia"), _("Nimble foot with javelin and shield, the masters of rough ground.")
    ),
    "Bw": Troop(
        "foot",
        (3, 4, 8),
        _("Bows"),
        _("Massed archers who shoot from afar and are the bane of mounted troops."),
    ),
    "Lb": Troop("foot", (3, 4, 8), _("Longbows"), _("Archers with a bow heavy enough to stop a knight.")),
    "Cb": Troop("foot", (3, 4, 8), _("Crossbows"), _("Slow to load, but their bolts go through armour.")),
    "Wb": Troop(
        "foot", (3, 4, 5), _("Warband"), _("Fierce warriors whose first rush can sweep away the best foot.")
    ),
    "Ps": Troop(
        "foot",
        (2,),
        _("Psiloi"),
        _("Skirmishers with sling, bow or javelin, who screen the army and run when pressed."),
    ),
    "Hd": Troop("foot", (5, 7), _("Hordes"), _("Levies and camp rabble, with little but their numbers.")),
    "Art": Troop(
        "train",
        (),
        _("Artillery"),
        _("Engines or guns: the longest reach on the field, and helpless up close."),
    ),
    "WWg": Troop("train", (), _("War wagons"), _("Rolling forts full of shooters, slow and hard to storm.")),
    "Lit": Troop("train", (), _("Litter"), _("A general carried in state among his guards.")),
    "CP": Troop(
        "train", (), _("Command post"), _("A general who directs the battle from his seat, behind the line.")
    ),
    "CWg": Troop(
        "train", (), _("Command wagon"), _("A wagon that bears the general or the army’s great standard.")
    ),
}

_KINDS = {kind.lower(): kind for kind in TROOPS}
_CODE = re.compile(rf"({MOUNTED_INFANTRY})?([{FIGURES[0]}-{FIGURES[-1]}]?)([a-z]+)", re.IGNORECASE | re.ASCII)


def canonical(code: str) -> str | None:
    """“mtd-4BW” as “Mtd-4Bw”, “3kn//4bd” as “3Kn//4Bd”; None for what is no troop type."""
    halves = []
    for half in code.split(DISMOUNTS, 1):
        match = _CODE.fullmatch(half.strip())
        if not match or match[3].lower() not in _KINDS:
            return None
        halves.append((MOUNTED_INFANTRY if match[1] else "") + match[2] + _KINDS[match[3].lower()])
    return DISMOUNTS.join(halves)


def kind_of(code: str) -> str:
    """“Ax” for “3Ax”. A base that can dismount is of the kind it rides as."""
    return code.partition(DISMOUNTS)[0].removeprefix(MOUNTED_INFANTRY).lstrip("0123456789")


def troop_name(code: str) -> str:
    riding, dismounts, on_foot = code.partition(DISMOUNTS)
    if dismounts:
        names = {"riding": troop_name(riding), "on_foot": troop_name(on_foot)}
        return gettext("%(riding)s, dismounting as %(on_foot)s") % names
    troop = TROOPS.get(kind_of(code))
    name = gettext(troop.name) if troop else code
    if code.startswith(MOUNTED_INFANTRY):
        return gettext("%(name)s (mounted infantry)") % {"name": name}
    return name


def in_order(code: str) -> tuple[int, str]:
    """A sort key: mounted troops, foot, then the train."""
    return list(TROOPS).index(kind_of(code)), code


def by_arm() -> list[tuple[str, list[tuple[str, list[str], Troop]]]]:
    """Under each heading: the kinds, the codes in use for each, and its description."""
    headings = {
        "mounted": gettext("Mounted troops"),
        "foot": gettext("Foot"),
        "train": gettext("Engines and command"),
    }
    return [
        (heading, [(kind, usual_codes(kind), troop) for kind, troop in TROOPS.items() if troop.arm == arm])
        for arm, heading in headings.items()
    ]


def usual_codes(kind: str) -> list[str]:
    return [f"{figures}{kind}" for figures in TROOPS[kind].figures] or [kind]
