import pytest
from django.contrib.auth.models import User

from campaign.models import Campaign, Entry, LedgerLine
from tests.support.games import StoredGame
from tests.support.pages import use


@pytest.fixture
def bidding(umpire):
    return StoredGame(umpire, 3).to_auction()


def test_bases_names_the_order_the_dice_and_the_end_time_can_be_changed(bidding):
    use(bidding, "bases/1", {"aside-2Ps": 2, "reason": "Left at home"})
    use(bidding, "rename/1", {"name": "Zoé"})
    use(bidding, "initiative", {"place-1": 3, "place-2": 1, "place-3": 2, "reason": "Agreed"})
    use(bidding, "dice")
    use(bidding, "end-time", {"end_time": "18h", "end_day": "2031-01-01"})
    state = bidding.pass_while("auction").state
    assert (state.players[1].set_aside, state.players[1].name) == (["2Ps", "2Ps"], "Zoé")
    assert (state.turn.initiative, state.table_dice, state.ends_at) == ([3, 1, 2], False, 1925056800)


def test_deleting_asks_for_the_name_and_takes_the_seats_with_it(bidding):
    client = bidding.client()
    assert "Nothing was deleted" in client.post(bidding.url("delete/"), {"name": "Autumn"}).text
    client.post(bidding.url("delete/"), {"name": " spring  day"})
    assert [model.objects.count() for model in (Campaign, Entry, LedgerLine, User)] == [0, 0, 0, 1]


def test_a_name_with_a_phones_apostrophe_can_be_typed_on_a_laptop(bidding):
    Campaign.objects.update(name="Saison d’hiver")
    bidding.client().post(bidding.url("delete/"), {"name": "Saison d'hiver"})
    assert not Campaign.objects.exists()
