"""What a screen is sent after a move."""

import gzip
import re
from random import Random

import pytest

from campaign.bots.player import answer
from campaign.presenters.drawn_maps import drawn
from campaign.presenters.map_drawing import MapDrawing
from campaign.rules import actions as a
from tests.support.games import Game, StoredGame

HTMX = {"HX-Request": "true"}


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


def test_a_refresh_draws_only_the_folds_that_are_open_and_a_whole_page_draws_them_all(umpire):
    played = StoredGame(umpire, 4).to_battles().do(a.StartClock(1)).do(a.StartClock(2))
    desk, address = played.client(), played.url("play/")

    def reports(headers):
        return len(re.findall(r'<form [^>]*class="[^"]*\breport\b', desk.get(address, headers=headers).text))

    assert reports(HTMX) == 0
    assert reports(HTMX | {"Kudurru-Open": "report-2 unknown"}) == 1
    assert reports({"Kudurru-Open": ""}) == len(played.state.turn.battles)


def test_a_players_refresh_is_under_3_kb_and_costs_five_queries_once_the_room_has_had_one(
    umpire, django_assert_num_queries
):
    played = StoredGame(umpire).to_auction()
    played.client(2).get(played.url("play/"), headers=HTMX)
    phone = played.client(1)
    with django_assert_num_queries(5):  # The campaign, the session, the user, his seats, and its umpires.
        reply = phone.get(played.url("play/"), headers=HTMX | {"Accept-Encoding": "gzip"})
    assert reply["Content-Encoding"] == "gzip"
    assert len(reply.content) < 3000
