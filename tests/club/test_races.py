"""Two people at once. PostgreSQL is where a missing lock would show."""

import pytest
from django.test import Client

from campaign.models import Enlistment
from club import people
from tests.support.founding import FORM
from tests.support.games import StoredGame
from tests.support.members import browser, kingdom_of
from tests.support.races import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def together(*requests):
    return sorted(at_once(requests))


def test_of_those_who_choose_one_kingdom_at_once_one_gets_it_and_the_others_are_told(umpire):
    people.install_umpire(umpire)
    link = browser(umpire).post("/campaigns/new/", FORM | {"share": ""}).url
    assert together(*((Client(), link, {"place": 1, "name": name}) for name in "ABC")) == [302, 422, 422]
    assert Enlistment.objects.count() == 1


def test_a_card_opened_while_it_is_reissued_does_not_keep_the_seat(umpire):
    played = StoredGame(umpire, 2)
    for _ in range(5):
        seat, finder = played.campaign.seats.get(number=1), Client()
        together(
            (finder, "/join/", {"code": seat.code}),
            (played.client(), played.url("seats/1/"), {"issues": seat.issues}),
        )
        assert kingdom_of(finder, played) is None
