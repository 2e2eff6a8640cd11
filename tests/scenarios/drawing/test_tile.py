import re
from xml.etree import ElementTree

from hypothesis import given
from hypothesis import strategies as st

from campaign.rules.geography import Piece
from scenarios.drawing import definitions, draw
from scenarios.drawing.shapes import course
from scenarios.terrain import KINDS, read_plan
from tests.support.scenarios import covered


def test_the_drawing_does_not_depend_on_how_the_squares_were_laid():
    assert draw(read_plan("river A3:F3, hill A1:B2")) == draw(
        read_plan("hill A1:A2 B1 B2, river D3:F3 A3:D3")
    )


def ends(plan, ends_in=frozenset()):
    """Where strokes stop without another carrying on."""
    path = course(covered(read_plan(plan), KINDS), ends_in, 2)
    strokes = [re.findall(r"-?[\d.]+", stroke) for stroke in path.split("M")[1:]]
    tips = [tuple(map(float, tip)) for stroke in strokes for tip in (stroke[:2], stroke[-2:])]
    return {tip for tip in tips if tips.count(tip) == 1}


def test_a_river_of_several_pieces_runs_unbroken_from_edge_to_edge():
    assert ends("river B1:B3 C3:E3 E4:E6") == {(15, 0), (45, 60)}


def test_a_road_along_an_edge_goes_straight_off_the_board_and_its_branch_into_town():
    assert ends("road A1:F1 C2:C3", {(3, 2)}) == {(0, 5), (60, 5), (25, 35)}


@given(
    st.lists(
        st.builds(Piece, st.sampled_from(list(KINDS)), *[st.integers(0, 3)] * 2, *[st.integers(1, 3)] * 2)
    )
)
def test_any_terrain_is_drawn_as_svg_that_stands_alone(pieces):
    svg = f"<svg>{definitions()}{draw(tuple(pieces))}</svg>"
    defined = {element.get("id") for element in ElementTree.fromstring(svg).iter()}
    assert set(re.findall(r"#(t-\w+)", svg)) <= defined
    assert "style" not in svg


def test_every_kind_looks_different():
    assert len({draw((Piece(kind, 2, 2),)) for kind in KINDS} | {draw(())}) == len(KINDS) + 1
