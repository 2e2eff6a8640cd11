from random import Random

import pytest

from campaign.bots.player import answer
from campaign.journal import codec
from campaign.rules import actions as a
from campaign.rules import history
from tests.support.games import Game
from tests.support.invariants import assert_sound


def house_rules(luck):
    return {
        "starting_gold": luck.choice([3, 8, 20, 999]),
        "buy_back_price": luck.choice([1, 3, 9]),
        "grace_minutes": luck.choice([None, 1, 15]),
        "demography": luck.choice(["on_4_plus", "automatic"]),
        "revolution": luck.choice(["per_player", "first_only"]),
        **{name: luck.random() < 0.5 for name in ("economy_when_idle", "general_counts_as_loss", "tolls")},
    }


@pytest.mark.parametrize("players", range(2, 10))
def test_seeded_campaigns_conserve_gold_and_bases_never_stall_and_fold_to_the_live_position(players):
    for seed in range(30):
        luck = Random(f"{players}/{seed}")
        played = Game(players, seed=str(seed), table_dice=seed % 2 == 0, **house_rules(luck))
        while played.state.turn.number <= 4:
            prompt = luck.choice(played.prompts() if luck.random() < 0.3 else played.awaited())
            played.do(answer(played.state, prompt, luck))
            assert_sound(played.state, played.events)
        played.do(a.End())
        assert history.fold(codec.load_events(map(codec.dump, played.events))) == played.state
        assert codec.load_state(codec.dump_state(played.state)) == played.state
        assert {played.state.players[number].gold for number in played.state.winners} == {max(played.gold())}
