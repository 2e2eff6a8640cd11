from random import Random

import pytest

from campaign.rules import actions as a
from campaign.rules.routes import Routes
from campaign.rules.state import March
from tests.support.games import Game


def every_route(routes, route):
    steps = routes.next_boards(route[-1])
    return [whole for board in steps for whole in every_route(routes, [*route, board])] or [route]


@pytest.mark.parametrize("seed", range(6))
def test_a_route_is_asked_only_where_it_matters_and_no_possibility_is_lost(seed):
    played, luck, asked = Game(12).to_invasions(), Random(seed), 0
    while prompts := played.prompts(a.Invade):
        invader, target = prompts[0].subject, luck.choice(prompts[0].choices)
        routes = Routes(played.state, March(invader, target, [played.state.players[invader].board]))
        wholes = every_route(routes, routes.march.route)
        wanted, place = luck.choice(wholes), len(played.state.turn.battles)
        played.do(a.Invade(invader, target))
        while (march := played.state.turn.march) and march.invader == invader and not march.asked:
            ways = [
                {
                    routes.halts(whole)
                    for whole in wholes
                    if whole[: len(march.route) + 1] == [*march.route, board]
                }
                for board in played.prompts(a.Route)[0].choices
            ]
            assert set().union(*ways) not in ways
            asked += 1
            played.do(a.Route(invader, Routes(played.state, march).towards(wanted)))
        while len(played.state.turn.battles) == place:
            played.do(played.awaited()[0].default)
        assert routes.halts(played.state.turn.battles[place].route) == routes.halts(wanted)
    assert asked
