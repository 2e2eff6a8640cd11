from dataclasses import replace

import pytest

from campaign.rules import actions as a
from campaign.rules.phases import ending
from tests.support.games import Game, found
from tests.support.refusals import refusal

LOSSES = {1: ["2Ps", "3Wb", "3Wb"], 3: ["2Ps", "3Sp"]}


def at(played, now, *actions):
    played.inputs.now = now
    return played.do(*actions)


def test_the_last_turn_asks_nothing_about_a_turn_that_will_not_come():
    played = Game(4).to_battles(demography=[1]).do(a.AnnounceLastTurn()).fight(2, 4, lost=LOSSES)
    assert (played.state.ended, played.gold()) == (True, [12, 27, 13, 27])


@pytest.mark.parametrize("ending_it", [a.End(), a.AnnounceLastTurn()])
def test_an_end_in_mid_aftermath_first_settles_every_table(ending_it):
    played = Game(4).to_battles(economy=[4]).fight(1, 4, lost={3: ["2Ps", "3Sp"]})
    assert played.gold() == [30, 10, 20, 19]
    assert played.do(ending_it).gold() == [30, 10, 13, 31]
    assert (played.state.winners, played.state.phase) == ((4,), "settled")
    assert sum(event.kind == "ended" for event in played.events) == 1


def test_a_latecomer_is_not_ranked_until_he_has_entered_play():
    played = Game(2).to_battles(economy=[1], religion=[2])
    played.do(a.Join(replace(found().kingdoms[0], name="Late", board="levant")))
    assert [(place, p.number) for place, p in ending.standings(played.state)] == [(1, 1), (1, 2), (None, 3)]
    assert played.do(a.End()).state.winners == (1, 2)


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


@pytest.mark.parametrize(
    "twin", ["jean d’éon", " Jean  d’Éon ", "Jean d'Éon", "Jean d’E\u0301on", "Jean\u00a0d’É\u200bon\ufe0f"]
)
def test_names_that_look_alike_are_one_name(twin):
    played = Game(names=["Jean d’Éon", "Anne"])
    late = replace(found().kingdoms[0], name=twin, board="levant")
    for action in (a.Rename(2, twin), a.HandOver(2, twin), a.Join(late)):
        assert refusal(played, action) == "name_taken"
    assert played.do(a.Rename(1, twin)).state.players[1].name == twin
    with pytest.raises(Exception, match="name_taken"):
        Game(names=["Jean d’Éon", twin])


def test_no_player_is_called_the_bank_or_nothing_visible():
    played = Game(2)
    codes = [refusal(played, a.Rename(1, name)) for name in ("La  Banque", "the bank", "\u200b\u3164")]
    assert codes == ["name_of_the_bank", "name_of_the_bank", "text_missing"]
