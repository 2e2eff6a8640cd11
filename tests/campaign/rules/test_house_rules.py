from campaign.rules import actions as a
from campaign.rules.house_rules import HouseRules
from tests.support.games import Game
from tests.support.refusals import refusal

DEARER = a.ChangeHouseRules(HouseRules(buy_back_price=5))


def test_a_change_made_between_turns_holds_at_once():
    assert Game(2).to_battles().fight(None).do(DEARER).state.house_rules.buy_back_price == 5


def test_a_change_made_during_a_turn_waits_for_its_end():
    played = Game(2).to_battles().do(DEARER).fight(None, lost={1: ["2Ps"]}).do(a.BuyBack(1, ("2Ps",)))
    assert (played.gold()[0], played.state.house_rules.buy_back_price) == (17, 5)


def test_the_starting_gold_is_fixed_and_limits_hold():
    wanted = [HouseRules(starting_gold=30), HouseRules(buy_back_price=0), HouseRules()]
    assert [refusal(Game(2), a.ChangeHouseRules(rules)) for rules in wanted] == [
        "house_rule_fixed",
        "house_rule_out_of_range",
        "nothing_changes",
    ]
