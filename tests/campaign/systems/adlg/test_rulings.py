import re
from dataclasses import replace

from armies.adlg.forms import army_lists
from campaign.rules import actions as a
from campaign.systems.adlg.rulings import TERRAIN
from campaign.systems.founding import muster
from rules_aoc.library import library
from scenarios.terrain import KINDS
from tests.support.armies import HOST, hosts
from tests.support.games import StoredGame


def test_the_slip_links_the_rulings_for_both_armies_the_terrain_and_a_named_list(umpire):
    game, (named, *unnamed) = hosts(StoredGame(umpire, 2, system="adlg")), army_lists()
    game.do(a.ChooseArmy(2, muster(replace(HOST, army_list=named, corps=HOST.corps[:1])))).to_battles()
    phone = game.client(2)
    links = set(re.findall(r'href="/rules/([^"]+)/"', phone.get(game.url("play/")).content.decode()))
    board = game.state.map.boards[game.state.turn.battles[0].board]
    terrain = {name for piece in board.terrain for name in TERRAIN[piece.kind]}
    assert terrain
    assert links >= {"by/troop/chariots", named, *terrain}
    assert links.isdisjoint({"by/troop/elephants", *unnamed})
    assert {phone.get(f"/rules/{link}/").status_code for link in links} == {200}


def test_the_terrain_that_the_slip_links_is_known_to_the_map_and_to_the_reference():
    assert TERRAIN.keys() == KINDS.keys() - {"sea"}
    assert {name for names in TERRAIN.values() for name in names} <= library().entries.keys()
