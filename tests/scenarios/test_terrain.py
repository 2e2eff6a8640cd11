import pytest

from campaign.rules.geography import Piece
from scenarios import library
from scenarios.terrain import KINDS, PRESETS, features, preset, read_plan
from tests.support.scenarios import covered

LAYOUTS = {name: preset(name) for name in PRESETS} | {
    f"near-east {board.slug}": board.terrain for board in library.default().boards
}
BAD_GOING = {"steep_hill", "woods", "marsh", "rough", "dunes", "oasis"}


def quarters(squares):
    return len({(row // 3, column // 3) for row, column in squares})


@pytest.mark.parametrize("name", LAYOUTS)
def test_a_ready_made_layout_leaves_room_to_fight_and_something_to_fight_over(name):
    pieces = LAYOUTS[name]
    assert len(covered(pieces, BAD_GOING | {"sea", "town"})) < 18
    assert quarters(covered(pieces, KINDS.keys() - {"road"})) >= 3
    assert quarters(covered(pieces, BAD_GOING | {"sea", "river"})) >= 2


def test_a_preset_turns_clockwise():
    assert preset("coast")[0] == Piece("sea", 0, 0, 6, 1)
    assert preset("coast", 1)[0] == Piece("sea", 0, 0, 1, 6)
    assert preset("coast", 2)[0] == Piece("sea", 0, 5, 6, 1)


def test_pieces_join_along_an_edge_but_not_at_a_corner():
    assert [len(each.squares) for each in features(read_plan("woods A1:B1 B2 C3"))] == [3, 1]
