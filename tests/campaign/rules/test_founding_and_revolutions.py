from dataclasses import replace

import pytest

from campaign.rules import actions as a
from campaign.rules import game
from campaign.rules.geography import Board, Map
from campaign.rules.inputs import Dice, Inputs
from campaign.rules.phases import revolutions
from campaign.rules.refusals import Refusal
from campaign.rules.state import State
from tests.support.games import Game, found
from tests.support.refusals import refusal


def test_each_token_costs_a_talent_and_three_is_the_most():
    played = Game(3).do(a.Invest(1, {"economy": 2, "religion": 1}))
    assert played.gold() == [17, 20, 20]
    assert refusal(played, a.Invest(2, {"economy": 2, "religion": 2})) == "too_many_tokens"
    assert refusal(played, a.Invest(2, {"economy": 4, "religion": -1})) == "negative_amount"
    assert refusal(played, a.Invest(2, {"war": 1})) == "track_closed"
    assert refusal(played, a.Invest(1)) == "not_now"


@pytest.mark.parametrize(
    ("change", "code"),
    [
        (lambda f: {"kingdoms": f.kingdoms[:1]}, "too_few_players"),
        (lambda f: {"kingdoms": (f.kingdoms[0], replace(f.kingdoms[1], name="Player 1"))}, "name_taken"),
        (lambda f: {"kingdoms": (f.kingdoms[0], replace(f.kingdoms[1], board="pontus"))}, "board_owned"),
        (lambda f: {"kingdoms": (f.kingdoms[0], replace(f.kingdoms[1], board="mars"))}, "no_such_board"),
        (lambda f: {"boards": (*f.boards, Board("isle", "Isle", 5, 5))}, "map_in_pieces"),
        (lambda f: {"boards": (*f.boards, Board("isle", "Isle", 0, 8))}, "map_too_large"),
        (lambda f: {"boards": (*f.boards, Board("pontus", "Again", 2, 2))}, "board_twice"),
        (lambda f: {"house_rules": replace(f.house_rules, starting_gold=2)}, "house_rule_out_of_range"),
    ],
)
def test_a_faulty_founding_is_refused(change, code):
    with pytest.raises(Refusal, match=code):
        game.play(State(), replace(found(), **change(found())), Inputs(Dice("")))


def test_a_route_across_the_largest_map_is_chosen_one_board_at_a_time():
    boards = [Board(f"{row}{column}", "", row, column) for row in range(8) for column in range(8)]
    assert Map(boards).next_steps("00", "77") == ["01", "10"]
    assert Map(boards).next_steps("70", "77") == ["71"]


def test_a_die_at_most_the_box_brings_the_revolution_and_otherwise_tokens_advance():
    played = Game(2).do(a.Invest(1, {"religion": 1, "economy": 2}), a.Invest(2), a.Roll(1, (2, 6, 1)))
    tracks = played.state.players[1].tracks
    assert (tracks["religion"].box, tracks["religion"].revolution) == (2, False)
    assert (tracks["economy"].tokens, tracks["economy"].revolution) == (0, True)


def test_with_first_only_those_of_the_same_turn_share_the_revolution_and_the_rest_lose_their_tokens():
    played = Game(3, revolution="first_only").do(*(a.Invest(number, {"economy": 1}) for number in (1, 2, 3)))
    played.do(a.Roll(1, (1,)), a.Roll(2, (5,)), a.Roll(3, (1,)))
    assert [player.revolutions for player in played.state.players.values()] == [["economy"], [], ["economy"]]
    assert played.state.players[2].tracks["economy"].tokens == 0


@pytest.mark.parametrize("dice", [(0,), (7,), (-1,)])
def test_a_d6_shows_one_to_six(dice):
    played = Game(2).do(a.Invest(1, {"economy": 1}), a.Invest(2))
    assert refusal(played, a.Roll(1, dice)) == "bad_die"
    assert refusal(played, a.Roll(1, (1, 1))) == "wrong_dice_count"


def test_a_d3_cannot_show_four():
    assert refusal(Game(2).do(a.Invest(1), a.Invest(2)), a.Roll(0, (4,))) == "bad_die"


def test_the_odds_shown_are_those_of_the_dice():
    assert revolutions.odds(1, 1) == pytest.approx(1 / 6)
    assert revolutions.odds(2, 2) == pytest.approx(1 - (5 / 6) ** 2 * (4 / 6) ** 2)
    assert revolutions.odds(1, 6) == 1


def test_the_products_dice_are_fair_and_depend_only_on_the_seed_and_the_moment():
    rolls = [Dice("seed").roll(str(moment), 6) for moment in range(6000)]
    assert all(900 < rolls.count(face) < 1100 for face in range(1, 7))
    assert rolls[::-1] == [Dice("seed").roll(str(moment), 6) for moment in reversed(range(6000))]
    assert rolls[:20] != [Dice("other").roll(str(moment), 6) for moment in range(20)]


def test_switching_to_the_products_dice_rolls_what_was_waiting():
    played = Game(2).do(a.Invest(1, {"economy": 3}), a.Invest(2), a.SwitchDice(table_dice=False))
    assert played.state.phase == "auction"
    assert [event.by_hand for event in played.events if event.kind == "dice_rolled"] == [False, False]
