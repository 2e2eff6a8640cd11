import pytest
from django.core.management import call_command

from campaign.models import Campaign, Entry
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.journal import spoil_position
from tests.support.pages import MARKUP


@pytest.fixture
def played(umpire):
    played = StoredGame(umpire, names=["=1+1", f"Élam; {MARKUP}", "Plain"]).to_battles(economy=[1])
    return played.fight((1, 38.5), lost={2: ["2Ps"]}).do(a.BuyBack(2), a.AdjustGold(3, 1, MARKUP))


def test_an_upgrade_stores_another_releases_position_afresh_and_only_once(played, django_assert_num_queries):
    stored = Campaign.objects.values().get()
    spoil_position(lambda text: "0123abcd {}")
    call_command("store_positions")
    assert Campaign.objects.values().get() == stored
    with django_assert_num_queries(1):
        call_command("store_positions")


@pytest.mark.parametrize("damage", [lambda entry: entry.delete(), lambda entry: entry.update(events="[{")])
def test_an_upgrade_stores_no_position_from_a_damaged_journal(played, damage):
    spoil_position(lambda text: "0123abcd {}")
    damage(Entry.objects.filter(number=3))
    call_command("store_positions")
    assert Campaign.objects.get().position == "0123abcd {}"
