import icalendar
import pytest
from django.test import Client

from tests.support.seasons import StoredSeason, paris

pytestmark = pytest.mark.usefixtures("time")


def test_the_calendar_feed_follows_a_battle_that_is_moved_until_its_address_is_replaced(umpire):
    played = StoredSeason(umpire, 2).to_battles()
    feed = played.client(1).get("/account/mail/").context["feed"]

    def event():
        (found,) = icalendar.Calendar.from_ical(Client().get(feed).content).events
        return found

    before = event()
    played.post(played.client(), "season/night/", {"cancel": "2027-01-08"})
    after = event()
    assert (before.start, after.start, after["uid"]) == (paris(1, 8), paris(1, 22), before["uid"])
    assert after["sequence"] > before["sequence"]
    played.client(1).post("/account/mail/", {"new_feed": ""})
    assert Client().get(feed).status_code == 404
