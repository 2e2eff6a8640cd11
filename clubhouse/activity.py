"""Whether anyone is playing."""

from datetime import datetime, timedelta

from django.db import DatabaseError, connection
from django.db.models import Exists, OuterRef
from django.utils import timezone

from campaign.models import Campaign, Entry
from kudurru.hosting import gate

LONGEST_LULL = timedelta(hours=5)  # A long battle, and lunch.
SETTING_UP = timedelta(hours=1)  # Before the day's first move.


def is_live(serving_since: datetime) -> bool:
    now = timezone.now()
    if now - serving_since < SETTING_UP:
        return True
    fresh = Entry.objects.filter(campaign=OuterRef("pk"), number=OuterRef("head"), at__gt=now - LONGEST_LULL)
    try:
        with gate.passing():
            return any(not campaign.state.ended for campaign in Campaign.objects.filter(Exists(fresh)))
    except DatabaseError:  # The players may be waiting for it to come back.
        connection.close()
        return True
