"""Time that passes while Kudurru is off, or while a campaign waits."""

from datetime import UTC, datetime, timedelta

import pytest
from django.utils import timezone

from campaign.journal import clock, outages, undo
from campaign.rules import actions as a
from tests.support.games import StoredGame

NOON = datetime(2031, 3, 8, 12, tzinfo=UTC)


@pytest.fixture
def at(monkeypatch):
    """Sets the time, in minutes after noon."""

    def move(minutes):
        monkeypatch.setattr(timezone, "now", lambda: NOON + timedelta(minutes=minutes))

    move(0)
    return move


@pytest.fixture
def played(umpire, at):
    """Both clocks start at noon, and a server watches them for twenty minutes."""
    played = StoredGame(umpire, 4).to_battles().do(a.StartClock(1), a.StartClock(2))
    clock.watching.set()
    for minute in range(0, 21, 4):
        at(minute)
        outages.look_in()
    yield played.reload()
    clock.watching.clear()


def minutes(played):
    return [battle.minutes_at(timezone.now().timestamp()) for battle in played.state.turn.battles]


def test_a_quiet_room_or_a_quick_restart_is_no_outage(played, at):
    at(24)
    outages.look_in()
    assert not played.reload().prompts(a.RuleOnOutage)


@pytest.mark.parametrize(("played_on", "expected"), [("true", [85, 90]), ("false", [25, 30])])
def test_the_umpire_says_whether_an_outage_was_playing_time(played, at, played_on, expected):
    at(80)
    outages.look_in()
    assert "Kudurru was off for 60 min" in played.client().get(played.url("play/")).text
    assert "The umpire will say whether" in played.client(1).get(played.url("play/")).text
    at(85)
    played.do(a.Report(1, 1))
    at(90)
    played.do(a.Report(2, 3))
    assert not played.prompts(a.CloseBattles)
    played.answer(played.client(), a.RuleOnOutage, 0, {"played_on": played_on})
    assert minutes(played.do(a.CloseBattles(0))) == expected


def test_a_move_that_comes_before_the_watch_notes_the_outage_once(played, at):
    at(80)
    played.do(a.Finish(1))
    outages.look_in()
    assert [battle.outage for battle in played.reload().state.turn.battles] == [60, 60]


def test_a_table_that_finished_before_the_outage_does_not_make_the_other_late(played, at):
    played.do(a.Report(1, 1))
    at(80)
    played.do(a.Report(2, 3), a.RuleOnOutage(0, played_on=False), a.CloseBattles(0))
    assert [battle.outcome.kind for battle in played.state.turn.battles] == ["won", "won"]


def test_an_undo_does_not_make_an_outage_count(played, at):
    before = played.campaign.head
    at(80)
    played.do(a.Finish(1), a.RuleOnOutage(0, played_on=True))
    for point in (undo.undo_point(played.campaign), before):
        played.write(lambda writer, point=point: writer.rewind(a.Rewind(point)))
        assert [battle.outage for battle in played.state.turn.battles] == [60, 60]


def test_an_undo_after_an_outage_takes_back_the_last_move(played, at):
    played.do(a.Finish(1))
    at(80)
    outages.look_in()
    point = undo.undo_point(played.reload().campaign)
    played.write(lambda writer: writer.rewind(a.Rewind(point)))
    assert [(battle.finished, battle.outage) for battle in played.state.turn.battles] == [(False, 60)] * 2


def test_paused_clocks_know_no_outage(played, at):
    played.do(a.PauseClock(1), a.PauseClock(2))
    at(80)
    outages.look_in()
    assert not played.reload().do(a.StartClock(1)).prompts(a.RuleOnOutage)


def test_a_finish_taken_back_after_lunch_runs_with_the_other_clocks(played, at):
    played.do(a.Finish(1), a.PauseClock(2))
    at(80)
    played.do(a.StartClock(2), a.FightOn(1))
    at(84)
    assert minutes(played) == [24, 24]


def test_a_finish_taken_back_during_lunch_waits_and_everyone_is_told(played):
    played.do(a.Finish(1), a.PauseClock(2), a.FightOn(1), a.StartClock(2))
    assert played.client().get(played.url("play/")).context["player_page"].call.startswith("Start the clocks")
    assert "Your battle is paused" in played.client(1).get(played.url("play/")).text


@pytest.mark.parametrize(("stop", "tool"), [(a.Adjourn(), "resume"), (a.End(), "reopen")])
@pytest.mark.parametrize(("hours", "kept"), [(5, True), (20, True), (200, True), (0.5, False)])
def test_taking_a_campaign_up_again_keeps_an_end_that_is_still_ahead(umpire, at, stop, tool, hours, kept):
    ends_at = (NOON + timedelta(hours=hours)).timestamp()
    played = StoredGame(umpire, 2, ends_at=ends_at).to_auction().do(stop)
    at(60)
    page = played.client().get(played.url(f"umpire/{tool}/"))
    assert ("which has passed" in page.text) != kept
    played.post(played.client(), f"umpire/{tool}/", {f.name: f.value() or "" for f in page.context["form"]})
    assert (bool(played.prompts()), played.state.ends_at) == (True, ends_at if kept else None)
