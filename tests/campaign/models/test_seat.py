import pytest
from django.core import serializers
from django.test import Client

from campaign.models import Seat
from tests.support.games import StoredGame
from tests.support.members import kingdom_of
from tests.support.races import together
from tests.support.seats import seat


@pytest.fixture
def played(umpire):
    return StoredGame(umpire, 3)


def test_the_database_holds_no_code_or_link(played):
    stored = serializers.serialize("json", Seat.objects.all()).lower()
    assert seat(played).code.replace("-", "").lower() not in stored
    assert seat(played).link.split("/")[2] not in stored


@pytest.mark.django_db(transaction=True)
def test_a_card_opened_while_it_is_reissued_does_not_keep_the_seat(umpire):
    played = StoredGame(umpire, 2)
    for _ in range(5):
        seat, finder = played.campaign.seats.get(number=1), Client()
        together(
            (finder, "/join/", {"code": seat.code}),
            (played.client(), played.url("seats/1/"), {"issues": seat.issues}),
        )
        assert kingdom_of(finder, played) is None
