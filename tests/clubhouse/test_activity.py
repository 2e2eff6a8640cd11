from datetime import timedelta

from django.utils import timezone

from campaign.rules import actions
from clubhouse import activity
from tests.support.games import StoredGame


def test_a_campaign_is_live_from_a_start_or_a_move_until_it_ends_or_is_left(umpire, monkeypatch):
    yesterday = timezone.now() - timedelta(days=1)
    assert activity.is_live(serving_since=timezone.now())
    assert not activity.is_live(yesterday)
    game = StoredGame(umpire, 2)
    assert activity.is_live(yesterday)
    with monkeypatch.context() as patch:
        later = timezone.now() + activity.LONGEST_LULL
        patch.setattr(timezone, "now", lambda: later)
        assert not activity.is_live(yesterday)
    game.write(lambda writer: writer.do(actions.End()))
    assert not activity.is_live(yesterday)
