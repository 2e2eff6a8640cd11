"""Noticing that the computer's clock has jumped, or that Kudurru was off, since battles are timed by it."""

import threading
import time
from datetime import datetime, timedelta

from campaign.models import Campaign, Watch
from campaign.rules.phases.battles import SMALLEST_JUMP, is_keeping_time

SHORTEST_OUTAGE = timedelta(minutes=5)  # Nobody stops playing for a restart.


def skew() -> float:
    """It stays the same as long as nobody sets the clock and the computer stays awake."""
    return time.time() - time.monotonic()


AT_START = skew()
at_last_move: dict[str, float] = {}  # By campaign, in this process.
watching = threading.Event()  # Set in a server. Elsewhere, a long silence proves nothing.


def note_move(campaign: Campaign) -> None:
    at_last_move[campaign.key] = skew()


def has_jumped(campaign: Campaign, now: datetime) -> bool:
    """Since the campaign's last move. Across a restart, only a jump back to before that move shows."""
    if all(battle.running_since is None for battle in campaign.state.turn.battles):
        return False
    if abs(skew() - at_last_move.get(campaign.key, AT_START)) > SMALLEST_JUMP:
        return True
    later = now + timedelta(seconds=SMALLEST_JUMP)
    return campaign.entries.filter(number=campaign.head, at__gt=later).exists()


def off_since(campaign: Campaign, now: datetime) -> float | None:
    """The start of an outage that has just ended, if the campaign's clocks ran through it."""
    if not (watching.is_set() and is_keeping_time(campaign.state)):
        return None
    last_move = campaign.entries.values_list("at", flat=True).get(number=campaign.head)
    last_seen = max([last_move, *Watch.objects.filter(campaign=campaign).values_list("at", flat=True)])
    return last_seen.timestamp() if now - last_seen > SHORTEST_OUTAGE else None
