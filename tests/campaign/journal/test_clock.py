from datetime import timedelta

import pytest

from campaign.journal import clock
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import read


@pytest.mark.parametrize("jump", [-1200, 3600])
def test_a_jump_of_the_computers_clock_is_noticed_and_the_umpire_is_asked(umpire, monkeypatch, jump):
    played = StoredGame(umpire, 4).to_battles().do(a.Report(2, 3, minutes=40), a.StartClock(1))
    skew = clock.skew() + jump
    monkeypatch.setattr(clock, "skew", lambda: skew)
    assert "check the playing times" in read(played.do(a.Finish(1)), "play/")
    played.answer(played.client(1), a.Report, 1, {"winner": 1, "minutes": 44})
    assert [prompt.action for prompt in played.awaited()] == [a.CloseBattles]


def test_a_clock_put_back_across_a_restart_is_noticed_by_the_last_move(umpire):
    played = StoredGame(umpire, 2).to_battles().do(a.StartClock(1))
    last = played.campaign.entries.last()
    played.campaign.entries.filter(pk=last.pk).update(at=last.at + timedelta(minutes=20))
    assert played.do(a.Finish(1)).state.turn.battles[0].time_doubted
