from dataclasses import replace

import pytest

from campaign.rules import actions as a
from campaign.rules import game
from campaign.rules.geography import Board
from campaign.rules.inputs import Dice, Inputs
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
