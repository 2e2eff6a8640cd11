import pytest

from campaign.presenters.chart import treasuries
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import MARKUP


@pytest.fixture
def played(umpire):
    played = StoredGame(umpire, names=["=1+1", f"Élam; {MARKUP}", "Plain"]).to_battles(economy=[1])
    return played.fight((1, 38.5), lost={2: ["2Ps"]}).do(a.BuyBack(2), a.AdjustGold(3, 1, MARKUP))


def test_the_chart_ends_at_each_treasury(played):
    assert treasuries(played.campaign) == {1: [19, 34], 2: [20, 10], 3: [20, 21]}
