from datetime import date, timedelta
from itertools import islice

import pytest

from season.models import Rhythm, Season
from season.nights import Nights
from tests.support.seasons import paris

pytestmark = pytest.mark.usefixtures("time")


def test_a_night_keeps_its_hour_and_its_deadline_across_a_change_of_the_clocks():
    nights = Nights(Season(first_night=date(2027, 3, 15), lead=48), "Europe/Paris")
    _, after = islice(nights.since(date(2027, 1, 1)), 2)
    assert (nights.start_of(after), nights.orders_due(after)) == (paris(3, 29), paris(3, 27))
    assert nights.start_of(after) - nights.orders_due(after) == timedelta(hours=47)


def test_a_monthly_club_keeps_its_weekday_less_its_holidays_and_with_its_extra_nights():
    season = Season(
        first_night=date(2027, 1, 29), rhythm=Rhythm.MONTHLY, cancelled=["2027-02-26"], added=["2027-03-05"]
    )
    nights = islice(Nights(season, "UTC").since(date(2027, 1, 1)), 3)
    assert list(nights) == [date(2027, 1, 29), date(2027, 3, 5), date(2027, 3, 26)]
