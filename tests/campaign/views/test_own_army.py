import re

import pytest

from armies.models import SavedArmy
from campaign.rules.actions import Invest
from tests.support.games import StoredGame

HUNS = {"army": "1 x LH (Gen), 11 x LH", "name": "Huns", "save": ""}


def workshop_of(played, number):
    page = played.client(number).get(played.url("play/")).text
    return re.search(r'href="(/armies/new/[^"]+)"', page)[1]


@pytest.mark.parametrize("maker", [2, None], ids=["the player", "the umpire for him"])
def test_an_army_made_from_a_play_page_takes_the_field_once(umpire, maker):
    played = StoredGame(umpire, 3)
    client, head = played.client(maker), played.campaign.head
    for _tap in range(2):
        page = client.post(workshop_of(played, 2), HUNS, follow=True)
    assert "now leads “Huns”" in page.text
    assert (played.reload().state.players[2].army.bases, played.campaign.head) == ({"LH": 11}, head + 1)


def test_an_army_made_too_late_or_for_a_rival_is_saved_and_not_fielded(umpire):
    played = StoredGame(umpire, 3)
    address = workshop_of(played, 2)
    played.client(1).post(address, HUNS)
    assert "too late" in played.do(Invest(2)).client(2).post(address, HUNS, follow=True).text
    assert "Huns" not in [player.army.name for player in played.reload().state.players.values()]
    assert SavedArmy.objects.count() == 2


def test_a_roster_made_from_the_play_page_takes_the_field(umpire):
    game = StoredGame(umpire, 2, system="other")
    phone = game.client(1)
    link = re.search(r'href="(/armies/new/[^"]+)"', phone.get(game.url("play/")).content.decode())
    address = link[1].replace("&amp;", "&")
    units = {"c0-u0-name": "Knights", "c0-u0-count": 2, "c0-u1-name": "Serfs", "c0-u1-count": 5}
    phone.post(address, units | {"rows": 2, "c0-host": 0, "name": "Feudal", "save": ""})
    assert game.reload().state.players[1].army.bases == {"Knights": 1, "Serfs": 5}
