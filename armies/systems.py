"""The battle systems that armies are kept for."""

from armies.adlg.system import AdlgArmies
from armies.base import ArmySystem
from armies.dba.system import DbaArmies
from armies.other.system import OtherArmies

# Other rules come last, since any name is a code of theirs.
SYSTEMS: dict[str, ArmySystem] = {each.name: each for each in (DbaArmies(), AdlgArmies(), OtherArmies())}
DEFAULT = SYSTEMS["dba"]


def owner_of(code: str) -> ArmySystem:
    """A base's code tells its own system, so that a page can name or draw it with nothing else to go by."""
    return next(system for system in SYSTEMS.values() if system.owns(code))


def label_of(code: str, short: bool = False) -> str:
    return owner_of(code).label(code, short)


def name_of(code: str) -> str:
    return owner_of(code).full_name(code)
