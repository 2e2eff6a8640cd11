"""What a reader makes of a typed roster, and the limits of one."""

from dataclasses import dataclass

from django.utils.text import normalize_newlines
from django.utils.translation import gettext as _

from armies.army import MOST_CORPS, MOST_UNITS, Army
from armies.unreadable import Unreadable

MOST_CHARACTERS = 12_000


@dataclass(frozen=True)
class Reading:
    """A written roster as it was understood, with all that was assumed or passed over."""

    army: Army
    remarks: list[str]


def check_length(text: str) -> None:
    if len(normalize_newlines(text)) > MOST_CHARACTERS:
        raise Unreadable(_("A roster has at most %(count)d characters.") % {"count": MOST_CHARACTERS})


def check_size(army: Army) -> None:
    if len(army.corps) > MOST_CORPS:
        counts = {"count": len(army.corps), "most": MOST_CORPS}
        raise Unreadable(_("This makes %(count)d corps, and an army has at most %(most)d.") % counts)
    if army.total > MOST_UNITS:
        counts = {"count": army.total, "most": MOST_UNITS}
        raise Unreadable(_("This makes %(count)d units, and an army has at most %(most)d.") % counts)
