import re

from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import read


def test_the_position_printed_after_a_stop_keeps_its_phase_and_its_reports(umpire):
    played = StoredGame(umpire, 4).to_battles().do(a.Report(1, 1, {2: ("general",)}, 30), a.End())
    assert re.search(r"Battles · The campaign is over.*\(no base / the general\)", read(played, "position/"))
