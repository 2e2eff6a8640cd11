import pytest

from campaign.rules import actions as a
from campaign.rules import events as e
from tests.support.realms import asked, provinces, realms
from tests.support.refusals import refusal


def test_winners_choose_in_order_of_initiative_once_everyone_has_bought_back():
    played = realms("1a3", "2b4").to_battles().fight((2, 50), (3, 40), lost={4: ["2Ps"]})
    played.do(a.TakeSpoils(2))
    assert [prompt.action for prompt in played.awaited()] == [a.BuyBack]
    assert (asked(played.do(a.BuyBack(4))), refusal(played, a.Annex(3, "a"))) == ((2, "b"), "not_now")
    assert asked(played.do(a.Annex(2))) == (3, "a")


def test_what_one_winner_has_just_taken_is_out_of_the_next_ones_reach():
    played = realms("1a3", "2 4").to_battles().fight(1, 3).do(a.Annex(1, "a"))
    assert played.state.phase == "settled"
    assert e.NothingAnnexed(3, by_choice=False) in played.events


def test_a_draw_wins_no_land_and_an_awarded_battle_does():
    assert realms("1a2").to_battles().fight(None).state.phase == "settled"
    assert asked(realms("1a2").to_battles().do(a.CallOff(1, 1), a.CloseBattles(0))) == (1, "a")


def test_tribute_comes_last_on_what_is_now_held_for_the_idle_but_not_for_one_who_sits_out():
    played = realms("1ab2", "3cd4", held=["", "a", "bc", "d"], province_income=5, economy_when_idle=False)
    played.to_auction(economy=[1]).do(a.SitOut(4)).pass_while("auction")
    played.do(a.AdjustInitiative((1, 2, 3, 4), "seating"), a.Invade(1, 2)).to_battles().fight(1)
    assert played.do(a.Annex(1, "a")).gold() == [19 + 10 + 5 + 5, 10, 30, 18]


def test_a_last_turn_asks_and_the_answer_counts():
    played = realms("1a2", victory="provinces").to_battles().do(a.AnnounceLastTurn()).fight(2)
    assert (asked(played), played.state.ended) == ((2, "a"), False)
    assert played.do(a.Annex(2, "a")).state.winners == (2,)


@pytest.mark.parametrize("answers", [(), (a.TakeSpoils(2),)])
def test_stopping_in_the_aftermath_or_the_annexing_settles_land_and_tribute(answers):
    played = realms("1a2b", held=["a"]).to_battles().fight(2).do(*answers, a.End())
    assert (provinces(played), played.gold(), played.state.winners) == (["", "a"], [13, 29], (2,))
