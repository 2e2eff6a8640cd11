"""A base's code tells its own system, so that a page can name or draw it with nothing else to go by."""

from armies.adlg.units import TYPES, parts, unit_name
from armies.army import System
from armies.dba.troops import canonical, troop_name


def system_of(code: str) -> System:
    if parts(code).type in TYPES:
        return "adlg"
    return "dba" if canonical(code) == code else "other"


def quoted(name: str) -> str:
    """The code of a named unit that would otherwise be mistaken for something else."""
    return f"“{name}”"


def unquoted(code: str) -> str:
    return code.strip("“”")


def label_of(code: str, short: bool = False) -> str:
    """As its players would write it."""
    return unit_name(code, short) if system_of(code) == "adlg" else unquoted(code)


def name_of(code: str) -> str:
    """In full."""
    return troop_name(code) if system_of(code) == "dba" else label_of(code)
