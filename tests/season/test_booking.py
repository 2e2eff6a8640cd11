from itertools import permutations
from random import Random

import pytest

from season.booking import allot
from tests.support.seasons import StoredSeason, paris

pytestmark = pytest.mark.usefixtures("time")


@pytest.mark.parametrize("seed", range(40))
def test_as_many_battles_as_can_be_are_booked_as_early_as_can_be(seed):
    luck, slots = Random(seed), [(night, table) for night in range(3) for table in (1, 2)]
    can = {(battle, night) for battle in range(5) for night in range(3) if luck.random() < 0.45}
    given = allot(range(5), slots, lambda battle, night: (battle, night) in can)

    def merit(bookings):
        nights = [night for battle, (night, _table) in bookings if (battle, night) in can]
        return len(nights), -sum(nights)

    assert len(set(given.values())) == len(given) == merit(given.items())[0]
    assert merit(given.items()) == max(merit(enumerate(order)) for order in permutations(slots, 5))


def test_each_battle_gets_a_night_that_both_can_make_or_is_shown_as_unbooked(umpire):
    played = StoredSeason(umpire, 6, calendar={"tables": 1, "nights_per_turn": 2}).to_orders()
    both = ["2027-01-08", "2027-01-22"]
    for number, can in {1: both, 2: both, 3: both[:1], 4: both, 5: both[:1], 6: both[1:]}.items():
        data = {"night": both, "can_come": can, "targets": [number + 1] * (number % 2)}
        played.file(played.client(number), number, data)
    assert played.booked() == [(paris(1, 22), 1), (paris(1, 8), 1), (None, None)]
    assert "unbooked" in played.client().get(played.url("season/")).text
