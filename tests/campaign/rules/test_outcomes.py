"""Random reports, concessions, pauses and outages."""

from random import Random

import pytest

from campaign.bots.player import answer
from campaign.rules import actions as a
from campaign.rules import history
from campaign.rules.phases import battles
from campaign.rules.refusals import Refusal
from tests.support.games import Game
from tests.support.invariants import assert_sound


def any_move(played, luck):
    battle = luck.choice(played.state.turn.battles)
    by = luck.choice([0, *battle.sides])
    if battle.claims and luck.random() < 0.2:
        return battles.endorsement(battle, luck.choice(battle.claims), by)
    if battle.claims and luck.random() < 0.3:
        return a.Report(battle.number, luck.choice([None, *battle.sides]), by=by)
    if luck.random() < 0.05:
        return a.Leave(luck.choice(battle.sides), abandons=luck.random() < 0.5)
    prompts = [p for p in played.prompts() if p.action is not a.Report or not battle.reported]
    prompt = luck.choice([p for p in prompts if p.action is not a.Report or p.subject == battle.number])
    return answer(played.state, prompt, luck)


@pytest.mark.parametrize("seed", range(60))
def test_whatever_is_contested_a_battle_given_up_never_becomes_a_fought_one(seed):
    luck, played, given_up = Random(seed), Game(6).to_battles(), set()
    while played.state.phase == "battles":
        inputs = played.inputs
        inputs.off_since = inputs.now if luck.random() < 0.1 else None
        inputs.now += luck.randint(1, 900)
        try:
            played.do(any_move(played, luck))
        except Refusal:
            played.state = history.fold(played.events)
        assert_sound(played.state, played.events)
        told = {battle.number: battle.reported_outcome for battle in played.state.turn.battles}
        assert not any(told[number].fought_out for number in given_up)
        given_up = {number for number, outcome in told.items() if outcome.decided and not outcome.fought_out}
