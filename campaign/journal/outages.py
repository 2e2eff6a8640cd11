"""A server looks in on the running clocks, so that it can tell afterwards for how long it was off."""

import logging
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress

from django.db import connection
from django.utils import timezone

from campaign.journal import clock
from campaign.journal.writer import CLOCK, Actor, writing
from campaign.models import Battle, Campaign, Watch
from campaign.rules import actions as a
from campaign.rules.phases.battles import is_keeping_time
from campaign.rules.refusals import Refusal
from kudurru.common import background
from kudurru.hosting import gate

EVERY = 30  # Seconds.

logger = logging.getLogger(__name__)


def look_in() -> None:
    now = timezone.now()
    for campaign in Campaign.objects.filter(pk__in=Battle.objects.filter(closed=False).values("campaign")):
        try:
            if clock.off_since(campaign, now) is not None:
                # It is refused if a move has noted the outage meanwhile.
                with suppress(Refusal), writing(campaign, Actor(CLOCK, umpire=True)) as writer:
                    writer.do(a.NoteOutage())
            elif is_keeping_time(campaign.state):
                Watch.objects.update_or_create(campaign=campaign, defaults={"at": now})
        except Exception:  # One campaign's trouble must not hide an outage from the others.
            logger.exception("The clocks of campaign %s could not be watched.", campaign.pk)


@contextmanager
def watching() -> Iterator[None]:
    def watch(leaving: threading.Event) -> None:
        while not leaving.is_set():
            try:
                with gate.passing():
                    look_in()
            except Exception:  # The database may be away for a while.
                logger.exception("The clocks could not be watched.")
            finally:
                connection.close()
            leaving.wait(EVERY)

    clock.watching.set()
    try:
        with background.running("watch", watch):
            yield
    finally:
        clock.watching.clear()
