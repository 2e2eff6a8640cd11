import pytest

from tests.support.seasons import StoredSeason, paris

pytestmark = pytest.mark.usefixtures("time")


def test_two_players_agree_a_date_and_neither_accepts_his_own_or_one_he_has_not_seen(umpire):
    played = StoredSeason(umpire, 2).to_battles()
    page = f"season/booking/{played.season.bookings.get().pk}/"

    def send(number, data, seen=None):
        played.post(
            played.client(number), page, {"seen": seen or played.season.bookings.get().version, **data}
        )

    send(1, {"day": "2027-01-10", "hour": "14h"})
    first = played.season.bookings.get().version
    send(1, {"day": "2027-01-11", "hour": "14h"})
    send(1, {"accept": ""})
    send(2, {"accept": ""}, seen=first)
    assert played.booked() == [(paris(1, 8), 1)]
    send(2, {"accept": ""})
    assert played.booked() == [(paris(1, 11, 14), None)]
    send(None, {"day": "2027-01-22", "hour": "20:00", "set": ""})
    assert played.booked() == [(paris(1, 22), 1)]
