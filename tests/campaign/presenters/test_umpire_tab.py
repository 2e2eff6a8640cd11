import re

from django.utils.html import strip_tags

from campaign.rules import actions as a
from tests.support.games import StoredGame


def tools_called_for(played):
    page = played.client().get(played.url("umpire/")).text
    links = re.findall(r'href="/c/\w+/(umpire/[\w/-]+|seats/|delete/)"', page)
    assert len(links) == len(set(links))
    assert links[-1] == "delete/"
    return " ".join(strip_tags(page.split('id="now"')[1].split("</section>")[0]).split())


def test_the_umpires_tab_opens_on_what_the_phase_calls_for_and_lists_each_tool_once(umpire):
    played = StoredGame(umpire, 4)
    assert "Seats" in tools_called_for(played)
    assert "Change the order of initiative" in tools_called_for(played.to_invasions())
    assert "initiative" not in tools_called_for(played.to_battles())
    assert "Correct Player 1 against Player 2" in tools_called_for(played.fight(1, 3))
    assert "Reopen" in tools_called_for(played.do(a.End()))
