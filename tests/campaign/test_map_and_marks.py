"""What the map and the kingdoms' marks promise, on every screen and on paper."""

import re
from pathlib import Path

import pytest
from django.contrib.staticfiles import finders

from campaign.presenters.map_drawing import BOARD, MapDrawing, marched
from campaign.rules import actions as a
from campaign.rules.state import MOST_PLAYERS
from campaign.wording import fitting, marks
from tests.support.games import Game, StoredGame


def test_every_kingdom_has_a_colour_of_its_own_and_an_emblem_that_is_enough_without_it():
    styles = Path(finders.find("css/marks/kingdoms.css")).read_text(encoding="utf-8")
    colours = dict(re.findall(r"\.(k\d+) \{\s+--kingdom: (#\w+)", styles))
    everyone = range(1, MOST_PLAYERS + 1)
    assert len({colours[marks.colour(player)] for player in everyone}) == MOST_PLAYERS
    assert len({marks.seal(player).partition("<path")[2] for player in everyone}) == MOST_PLAYERS


@pytest.mark.parametrize(
    ("names", "room", "expected"),
    [
        (["Anne", "Ben"], 4, ["Anne", "Ben"]),
        (["Anne-Marie Rousseau"], 9, ["Anne-Marie R."]),
        (["Anne-Marie Rousseau"], 7, ["Anne-Marie"]),
        (["Marguerite Dupont", "Marguerite Durand"], 9, ["M. Dupont", "M. Durand"]),
        (["Joueuse numéro 11", "Joueuse numéro 12"], 6, ["J. n. 11", "J. n. 12"]),
        (["Nabuchodonosor"], 4, ["Nabuc."]),
        (["Les Hittites du mardi"], 5, ["Hittites"]),
        (["Anne"], 0, [""]),
    ],
)
def test_a_long_name_is_shortened_to_a_form_that_is_nobody_elses(names, room, expected):
    assert fitting.shortened(names, room) == expected


@pytest.mark.parametrize("players", [6, 12, 24])
def test_an_arrow_ends_on_the_terrain_of_its_battle_and_not_on_a_plate(players):
    state = Game(players).to_battles().state
    map_drawing = MapDrawing(state, {})
    for battle, arrow in zip(state.turn.battles, map_drawing.arrows(), strict=True):
        tile = map_drawing.tiles[battle.board]
        assert 0 < arrow.tip[0] - tile.x < BOARD
        assert 0 < arrow.tip[1] - tile.y < BOARD


def test_routes_that_share_a_board_keep_to_different_lanes():
    state = Game(24).to_battles().state
    lanes = MapDrawing(state, {}).lanes
    taken = [(board, lanes[battle.number]) for battle in state.turn.battles for board in marched(battle)]
    assert len(set(taken)) == len(taken)


def test_names_are_drawn_over_the_routes(umpire):
    game = StoredGame(umpire, 6).to_battles()
    page = game.client().get(game.url("position/")).text
    assert page.rindex('class="way') < page.index('class="nameplate"')


def test_awaited_players_are_listed_with_commas(umpire):
    game = StoredGame(umpire, names=["Anne", "Ben", "Cyd", "Dan"]).do(a.Invest(4))
    assert "Waiting for Anne, Ben and Cyd" in re.sub("<[^>]+>", "", game.client().get(game.url()).text)


def test_a_phone_tells_a_re_roll_from_the_first_roll(umpire):
    game = StoredGame(umpire, 2).to_auction().pass_while("auction").do(a.Roll(1, (3,)), a.Roll(2, (3,)))
    phone = game.client(1)
    assert phone.get(game.url("play/")).text.count("<b>tied</b>") == 1
    page = phone.get(game.do(a.Roll(1, (5,))).url("play/")).text
    assert re.findall(r'class="re-roll">[^<]*<svg[^>]*aria-label="(\d)"', page) == ["5"]
