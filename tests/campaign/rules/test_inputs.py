from campaign.rules import actions as a
from campaign.rules.inputs import Dice
from tests.support.games import Game


def test_the_products_dice_are_fair_and_depend_only_on_the_seed_and_the_moment():
    rolls = [Dice("seed").roll(str(moment), 6) for moment in range(6000)]
    assert all(900 < rolls.count(face) < 1100 for face in range(1, 7))
    assert rolls[::-1] == [Dice("seed").roll(str(moment), 6) for moment in reversed(range(6000))]
    assert rolls[:20] != [Dice("other").roll(str(moment), 6) for moment in range(20)]


def test_switching_to_the_products_dice_rolls_what_was_waiting():
    played = Game(2).do(a.Invest(1, {"economy": 3}), a.Invest(2), a.SwitchDice(table_dice=False))
    assert played.state.phase == "auction"
    assert [event.by_hand for event in played.events if event.kind == "dice_rolled"] == [False, False]
