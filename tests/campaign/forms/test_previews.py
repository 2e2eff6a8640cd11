import re

from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import read


def test_the_route_and_the_block_say_where_the_battle_would_be_and_what_is_at_stake(umpire):
    played = StoredGame(umpire, 4, province_income=3).do(a.AdjustLand("ishuwa", 2, "A dowry"))
    played.to_invasions().do(a.Invade(1, 4))
    assert "Battlefield Babylonia" in read(played, "play/", 1)
    while played.prompts(a.Route):
        played.do(a.Route(1, played.prompts(a.Route)[0].choices[-1]))
    assert re.search("Battlefield Ishuwa .* You could lose Ishuwa", read(played, "play/", 2))
