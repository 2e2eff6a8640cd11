from collections.abc import Iterator
from contextlib import contextmanager

from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet

from club.models import Club
from club.people import clubs_of
from rules_aoc import campaigns


def clubs_open_to(user: User | int) -> QuerySet[Club]:
    """Whose rulings he may read and ask for: his own, and any where a card has seated him as a guest."""
    joined = clubs_of(user)
    seated = Club.objects.filter(campaigns__seats__occupants__user=user)
    return Club.objects.filter(Q(pk__in=joined) | Q(pk__in=seated))


@contextmanager
def changing(club: Club) -> Iterator[None]:
    """One change to a club's rulings at a time. Its umpires' live pages say at once how many questions wait."""
    with transaction.atomic():
        Club.objects.select_for_update(no_key=True).get(pk=club.pk)
        waiting = club.rulings.waiting().count()
        yield
        if club.rulings.waiting().count() != waiting:
            campaigns.redraw(club)
