from campaign.rules import actions as a
from tests.support.games import Game


def test_tied_players_roll_again_among_themselves():
    played = Game(3).to_auction().pass_while("auction").do(a.Roll(1, (4,)), a.Roll(2, (5,)), a.Roll(3, (4,)))
    assert [prompt.subject for prompt in played.prompts(a.Roll)] == [1, 3]
    played.do(a.Roll(1, (2,)), a.Roll(3, (2,)), a.Roll(1, (1,)), a.Roll(3, (6,)))
    assert played.state.turn.initiative == [2, 3, 1]


def test_winners_go_fastest_first_then_draws_then_losers_slowest_first_with_the_idle_second():
    played = Game(7).to_battles()
    assert [battle.sides for battle in played.state.turn.battles] == [(1, 2), (3, 4), (5, 6)]
    played.fight((1, 45), (None, 30), (6, 35)).next_turn().to_invasions()
    assert played.state.turn.initiative == [6, 7, 1, 3, 4, 2, 5]


def test_equal_times_keep_last_turns_order():
    played = Game(4).to_battles().fight((2, 40), (3, 40)).next_turn().to_invasions()
    assert played.state.turn.initiative == [2, 3, 1, 4]
