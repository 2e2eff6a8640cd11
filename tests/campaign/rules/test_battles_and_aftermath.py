from collections import Counter

import pytest

from campaign.rules import actions as a
from campaign.rules.inputs import Dice
from campaign.rules.phases import battles, ending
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


@pytest.mark.parametrize(
    ("lost", "counts", "expected"),
    [
        (["2Ps"] * 3, True, 2),
        (["2Ps"] * 2 + ["general"], True, 2),
        (["2Ps"] * 2 + ["general"], False, 1),
        (["general"], True, 0),
    ],
)
def test_half_the_losses_rounded_up_are_set_aside_and_never_the_general(lost, counts, expected):
    played = Game(2, general_counts_as_loss=counts).to_battles().fight(None, lost={1: lost})
    assert played.state.players[1].set_aside == ["2Ps"] * expected


def test_mercenaries_do_not_count_as_losses_and_leave():
    played = Game(2).to_auction().do(a.Bid(1, {"Ax": 1, "Wb": 1})).to_battles()
    played.fight(None, lost={1: ["hired Ax", "hired Wb", "2Ps", "2Ps"]})
    assert (played.state.players[1].set_aside, played.state.players[1].hired) == (["2Ps"], [])


def test_a_typed_draw_must_come_from_the_lost_bases():
    played = Game(2).to_battles().fight(None, lost={1: ["2Ps", "3Wb", "3Wb"]})
    assert refusal(played, a.Draw(1, ("2Ps", "2Ps"))) == "base_not_lost"
    assert refusal(played, a.Draw(1, ("2Ps",))) == "wrong_draw"


def test_the_draw_is_fair_and_a_longer_casualty_list_does_not_redraw_it():
    short = [Dice(str(seed)).draw("turn", ["2Ps", "3Wb", "3Wb"], 1) for seed in range(900)]
    longer = [Dice(str(seed)).draw("turn", ["2Ps", "3Ax", "3Wb", "3Wb"], 1) for seed in range(900)]
    assert 250 < Counter(short)["2Ps",] < 350
    assert all(after in (before, ("3Ax",)) for before, after in zip(short, longer, strict=True))


def test_an_attacker_pillages_half_and_a_defender_may_take_a_third_both_rounded_up():
    assert Game(2, starting_gold=7).to_battles().fight(1).gold() == [11, 3]
    assert Game(2, starting_gold=7).to_battles().fight(2).do(a.TakeSpoils(2)).gold() == [4, 10]
    assert Game(2).to_battles().fight(None).gold() == [20, 20]


def test_a_captive_is_neither_a_light_chariot_nor_set_aside():
    played = Game(boards=["susiana", "babylonia"]).to_battles().fight(2, lost={1: ["2Ps", "2Ps", "general"]})
    assert played.prompts(a.TakeSpoils)[0].choices == ("3Bw",)
    assert refusal(played, a.TakeSpoils(2, "LCh")) == "cannot_be_captured"


def test_captives_and_bases_set_aside_miss_one_battle_and_then_go_home():
    played = (
        Game(2).to_battles().fight(2, lost={1: ["2Ps"]}).do(a.TakeSpoils(2, "3Wb")).next_turn().to_battles()
    )
    state = played.state
    assert [len(state.fielded(player)) for player in state.players.values()] == [10, 13]
    played.fight(None, lost={2: ["captive"]})
    assert [len(state.fielded(player)) for player in state.players.values()] == [12, 12]


def test_interest_is_due_on_what_is_held_after_the_spoils():
    played = Game(3).to_battles(economy=[1, 2, 3]).fight(1)
    assert played.gold() == [29 + 5, 9 + 1, 19 + 3]
    assert Game(3, economy_when_idle=False).to_battles(economy=[3]).fight(None).gold()[2] == 19


@pytest.mark.parametrize(("die", "left"), [(3, 2), (4, 1)])
def test_demography_gives_a_base_back_on_four_or_more(die, left):
    played = Game(2).to_battles(demography=[1]).fight(None, lost={1: ["2Ps"] * 4}).do(a.Roll(1, (die,)))
    assert len(played.state.players[1].set_aside) == left


def test_automatic_demography_needs_no_die():
    played = Game(2, demography="automatic").to_battles(demography=[1]).fight(None, lost={1: ["2Ps"]})
    assert (played.state.players[1].set_aside, played.state.phase) == ([], "settled")


def test_buying_back_costs_the_house_price_for_each_base():
    played = Game(2, buy_back_price=8).to_battles().fight(None, lost={1: ["2Ps"] * 6})
    assert refusal(played, a.BuyBack(1, ("2Ps",) * 3)) == "buy_back_exceeds_gold"
    assert refusal(played, a.BuyBack(1, ("3Wb",))) == "base_not_set_aside"
    assert played.do(a.BuyBack(1, ("2Ps",) * 2)).gold() == [4, 20]


def test_a_last_turn_is_settled_in_full_before_the_richest_wins():
    played = Game(3).to_battles().do(a.AnnounceLastTurn())
    assert not played.state.ended
    assert played.fight(2).state.winners == (2,)


def test_stopping_now_voids_the_bids_and_equals_share_the_place():
    played = Game(3).to_auction(economy=[2]).do(a.Bid(1, {"Ax": 5}), a.End())
    assert (played.state.winners, played.state.turn.sealed, played.prompts()) == ((1, 3), {}, [])
    assert [place for place, _ in ending.standings(played.state)] == [1, 1, 3]
