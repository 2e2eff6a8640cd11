import gzip
import re
from random import Random

import pytest

from campaign.bots.player import answer
from campaign.presenters.drawn_maps import drawn
from campaign.presenters.map_drawing import MapDrawing
from campaign.rules import actions as a
from tests.support.games import Game, StoredGame
from tests.support.pages import HTMX


def name_in(text):
    return re.search(r'data-drawing="(\w+)"', text)[1]


@pytest.mark.parametrize("page", ["", "play/", "wall/", "kingdoms/"])
def test_a_refresh_leaves_out_the_map_that_the_screen_holds_until_it_changes(umpire, page):
    played = StoredGame(umpire)
    client, address = played.client(), played.url(page)
    holding = {"Kudurru-Map": name_in(client.get(address).text)}
    played.do(a.Invest(1, {"economy": 1}))
    whole, light = client.get(address, headers=HTMX), client.get(address, headers=HTMX | holding)
    assert "<!--held map-->" in light.text
    assert "data-drawing" not in light.text
    assert len(gzip.compress(light.content)) < len(gzip.compress(whole.content)) / 2
    assert "data-drawing" in client.get(address, headers=holding).text
    assert "data-drawing" in client.get(address, headers=HTMX | holding | {"Accept-Language": "fr"}).text
    played.do(a.Rename(2, "Cyrus"))
    assert name_in(client.get(address, headers=HTMX | holding).text) != holding["Kudurru-Map"]


@pytest.mark.parametrize("name", ["", "unknown", "a b", "é" * 999])
def test_a_screen_that_names_no_known_drawing_is_sent_the_map(umpire, client, name):
    reply = client.get(StoredGame(umpire).url("wall/"), headers=HTMX | {"Kudurru-Map": name})
    assert "data-drawing" in reply.text


@pytest.mark.parametrize("house_rules", [{}, {"province_income": 3}])
def test_most_moves_leave_the_drawing_as_it_was(house_rules):
    played, luck, names = Game(4, table_dice=False, **house_rules), Random(1), []
    while played.state.turn.number < 3:
        played.do(answer(played.state, played.awaited()[0], luck))
        names.append(name_in(drawn(MapDrawing(played.state, {}))))
    assert 2 < len(set(names)) < len(names) / 2
