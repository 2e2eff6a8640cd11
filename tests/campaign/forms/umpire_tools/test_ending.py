from datetime import UTC, datetime

import pytest

from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import use


@pytest.fixture
def bidding(umpire):
    return StoredGame(umpire, 3).to_auction()


def test_an_ended_campaign_reopens_with_whoever_is_there(bidding):
    use(bidding, "stop")
    assert "at least two" in use(bidding, "reopen", {"present": [1]}).text
    use(bidding, "reopen", {"present": [1, 3]})
    assert [prompt.subject for prompt in bidding.awaited()] == [1, 3]


def test_moving_an_end_that_is_days_away_starts_from_that_day(bidding):
    bidding.do(a.MoveEnd(datetime(2900, 3, 6, 17, 30, tzinfo=UTC).timestamp()))
    page = bidding.client().get(bidding.url("umpire/end-time/")).text
    assert 'value="17:30"' in page
    assert 'value="2900-03-06"' in page


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ({"end_time": "14:00"}, "I mean tomorrow"),
        ({"end_time": "17:00", "end_day": "2030-05-31"}, "which has passed"),
        ({"end_time": "17:00"}, None),
        ({"end_time": "1:00"}, None),
    ],
)
def test_an_end_time_that_has_passed_is_questioned(umpire, monkeypatch, typed, asked):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2030, 6, 1, 15, tzinfo=UTC))
    played = StoredGame(umpire, 2)
    page = played.post(played.client(), "umpire/end-time/", typed)
    if asked:
        assert (asked in page.text, played.state.ends_at) == (True, None)
        played.post(played.client(), "umpire/end-time/", typed | {"end_confirmed": "on"})
    assert played.state.ends_at
