import pytest

from campaign.presenters.kingdoms import realms
from campaign.presenters.public_page import PublicPage
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import read


@pytest.fixture
def fought(umpire):
    """Player 1 hired the Ax and beat Player 2. Player 4 beat Player 3, and took one of his bases."""
    played = StoredGame(umpire, 4).to_auction().do(a.Bid(1, {"Ax": 2})).to_battles()
    return played.fight(1, 4, lost={3: ["2Ps"]}).do(a.TakeSpoils(4, "3Sp")).pass_while("aftermath")


def test_the_map_tab_reads_from_the_tables_the_armies_that_the_game_holds(fought):
    found = realms(PublicPage(fought.reload().campaign))
    for realm in found:
        assert (realm.fielded, realm.set_aside) == (realm.slip.fielded, realm.slip.set_aside)
        assert [name for name, _track, _dice in realm.tracks] == list(realm.slip.player.tracks)
    assert any(realm.set_aside for realm in found)
    assert "Turn 1: Ax for 2 talents" in read(fought, "kingdoms/", 2)


def test_the_map_tab_shows_no_track_until_all_have_invested(umpire, time):
    games = [StoredGame(umpire, 2).do(a.Invest(1, {track: 3})) for track in ("economy", "demography")]

    def sent(played):
        page = played.client(2).get(played.url("kingdoms/"))
        return page.text.partition("<main")[2].replace(played.campaign.key, "")

    assert len({sent(played) for played in games}) == 1
    assert len({sent(played.do(a.Invest(2))) for played in games}) == 2
