from django.template import Context, Template
from django.utils import translation

from campaign.rules.geography import Board
from scenarios.legend import describe
from scenarios.terrain import read_plan


def test_the_legend_says_what_lies_where():
    assert describe(read_plan("woods E1:F2, town C3:D4, marsh A6 B6 A5, river B1:B2 A2, hill A3:A4")) == [
        ("Gentle hill", "west, 10\xa0×\xa020\xa0cm (A3, A4)"),
        ("Woods", "north-east, 20\xa0×\xa020\xa0cm (E1–F2)"),
        ("Marsh", "south-west, 20\xa0×\xa020\xa0cm (A5, A6, B6)"),
        ("Town", "centre, 20\xa0×\xa020\xa0cm (C3–D4)"),
        ("River", "through B1, B2, A2"),
    ]


def test_a_bare_board_is_listed_as_open_ground_in_the_readers_language():
    template = Template("{% load terrain %}{% terrain_list board %}")
    with translation.override("fr"):
        assert "<li>Terrain dégagé</li>" in template.render(Context({"board": Board("b", "B", 0, 0)}))
