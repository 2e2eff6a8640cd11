"""Any other game: named units and one general. Only its players know how it is won."""

from campaign.rules.state import Battle, State
from campaign.rules.systems import dba

# A report lists losses as in DBA.
FATES, besides, check_losses, generals_lost = dba.FATES, dba.besides, dba.check_losses, dba.generals_lost


def kinds_of(base: str) -> set[str]:
    return {base}


def looks_odd(state: State, battle: Battle) -> bool:
    return False
