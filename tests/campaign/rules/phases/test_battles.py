import pytest

from campaign.rules import actions as a
from campaign.rules.phases import battles
from tests.support.games import Game
from tests.support.refusals import refusal

# 1 Gasgans: LCh general, 5 3Wb, 6 2Ps.  2 Hurrians: LCh general, 5 3Ax, 6 2Ps.


def winners(played):
    return [battle.winner for battle in played.state.turn.battles]


def test_a_battles_time_is_its_playing_time_less_pauses():
    played = Game(2).to_battles()
    for now, action in [
        (0, a.StartClock(1)),
        (600, a.PauseClock(1)),
        (4000, a.StartClock(1)),
        (4330, a.Finish(1)),
    ]:
        played.inputs.now = now
        played.do(action)
    played.inputs.now = 9000
    assert played.do(a.Report(1, 1)).state.turn.battles[0].minutes == 15.5


def test_a_report_needs_a_time_and_bases_that_were_fielded():
    played = Game(3).to_battles()
    assert refusal(played, a.Report(1, 1)) == "time_missing"
    assert refusal(played, a.Report(1, 1, minutes=0)) == "bad_minutes"
    assert refusal(played, a.Report(1, 1, minutes=float("nan"))) == "bad_minutes"
    assert refusal(played, a.Report(1, 3, minutes=5)) == "not_in_battle"
    for lost in (("3Wb",) * 6, ("hired Ax",), ("captive",), ("general", "general")):
        assert refusal(played, a.Report(1, 1, {1: lost}, 5)) == "base_not_fielded"


def test_reports_move_nothing_and_a_differing_one_from_the_other_side_is_flagged():
    played = Game(2).to_battles().do(a.Report(1, 1, minutes=30, by=1), a.Report(1, 2, by=2))
    battle = played.state.turn.battles[0]
    assert (battle.declared_winner, battle.contested.winner, played.gold()) == (2, 1, [20, 20])
    assert battles.looks_odd(played.state, battle)


@pytest.mark.parametrize(
    ("minutes", "expected"),
    [
        ((30, 45, 20), [1, 3, 5]),
        ((38.1, 53.1, 20), [1, 3, 5]),
        ((30, 45.1, 20), [1, None, 5]),
        ((90, 90, 20), [1, 3, 5]),
    ],
)
def test_the_longest_battle_is_a_draw_only_beyond_fifteen_minutes_after_every_other(minutes, expected):
    assert winners(Game(6).to_battles().fight(*zip((1, 3, 5), minutes, strict=True))) == expected


def test_a_late_result_stands_by_the_umpire_without_a_limit_or_beside_a_concession():
    assert winners(Game(4).to_battles().fight((1, 10), (3, 90), stands=True)) == [1, 3]
    assert winners(Game(4, grace_minutes=None).to_battles().fight((1, 10), (3, 90))) == [1, 3]
    played = Game(4).to_battles().do(a.Concede(1, 1), a.Report(2, 3, minutes=90), a.CloseBattles(0))
    assert winners(played) == [2, 3]


def at(played, now, *actions):
    played.inputs.now = now
    return played.do(*actions)


def test_a_concession_before_the_clock_runs_is_the_slowest_win_and_the_fastest_defeat():
    played = Game(4).to_battles().do(a.Concede(1, 2), a.Report(2, 3, minutes=90), a.CloseBattles(0))
    assert played.next_turn().to_invasions().state.turn.initiative == [3, 1, 4, 2]


def test_a_finish_taken_back_counts_the_time_in_between_unless_the_room_paused():
    played = at(at(Game(4).to_battles(), 0, a.StartClock(1), a.StartClock(2)), 600, a.Finish(1))
    assert played.prompts(a.FightOn)[0].players == (1, 2)
    battle = played.state.turn.battles[0]
    at(at(played, 900, a.FightOn(1)), 1200, a.Finish(1), a.PauseClock(2))
    assert battle.minutes == 20
    at(played, 5000, a.FightOn(1))
    assert (battle.minutes, battle.running_since, battle.finished) == (20, None, False)


def test_a_time_measured_across_a_clock_put_back_draws_no_table_until_it_is_checked():
    played = at(Game(4).to_battles(), 9000, a.StartClock(1), a.StartClock(2))
    at(at(played, 11400, a.Report(2, 3)), 11500 - 3600, a.Report(1, 1, by=1))
    assert [(prompt.action, prompt.subject) for prompt in played.awaited()] == [(a.SetTime, 1)]
    assert refusal(played, a.CloseBattles(0)) == "not_now"
    played.do(a.Report(1, 1, minutes=42, by=1), a.CloseBattles(0))
    assert [battle.winner for battle in played.state.turn.battles] == [1, 3]
