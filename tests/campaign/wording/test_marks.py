import re
from pathlib import Path

from django.contrib.staticfiles import finders

from campaign.rules import actions as a
from campaign.rules.state import MOST_PLAYERS
from campaign.wording import marks
from tests.support.games import StoredGame
from tests.support.pages import read


def test_every_kingdom_has_a_colour_of_its_own_and_an_emblem_that_is_enough_without_it():
    styles = Path(finders.find("css/marks/kingdoms.css")).read_text(encoding="utf-8")
    colours = dict(re.findall(r"\.(k\d+) \{\s+--kingdom: (#\w+)", styles))
    everyone = range(1, MOST_PLAYERS + 1)
    assert len({colours[marks.colour(player)] for player in everyone}) == MOST_PLAYERS
    assert len({marks.seal(player).partition("<path")[2] for player in everyone}) == MOST_PLAYERS


def test_awaited_players_are_listed_with_commas(umpire):
    game = StoredGame(umpire, names=["Anne", "Ben", "Cyd", "Dan"]).do(a.Invest(4))
    assert "Waiting for Anne, Ben and Cyd" in re.sub("<[^>]+>", "", game.client().get(game.url()).text)


def test_names_are_listed_with_commas(umpire):
    assert "Waiting for Player 1, Player 2 and Player 3" in read(StoredGame(umpire, 3), "")
