"""Records of whole campaigns: the frozen ones, and a small one to spoil."""

import json
from pathlib import Path

from tests.support.commands import run

RECORDS = Path(__file__).parent.parent / "records"


def small():
    return {
        "format": "kudurru-record/1",
        "map": [["west", "middle", "east"]],
        "players": [
            {"name": "Élam", "army": "early-elam", "board": "west", "invests": {"demography": 1}},
            {"name": "B", "army": "gasgans", "board": "middle"},
            {"name": "C", "army": "hurrians", "board": "east"},
        ],
        "turns": [
            {
                "revolution": {"Élam": {"demography": [1]}},
                "mercenaries": 1,
                "bids": [{"B": {"Ax": 2}}],
                "initiative": {"Élam": [6], "B": [2], "C": [1]},
                "invasions": [
                    {"by": "Élam", "target": "C", "via": ["middle"], "crossings": [{"owner": "B"}]}
                ],
                "battles": [{"winner": "C", "minutes": 30.5, "lost": {"Élam": ["3Bw", "3Bw", "3Bw"]}}],
                "aftermath": {"Élam": {"set_aside": ["3Bw", "3Bw"], "demography": {"die": 4, "base": "3Bw"}}},
            }
        ],
    }


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)) if isinstance(value, list) else ():
        yield value, key
        yield from places(value[key])


MANY = 200_000
EMPTIES, KEYS = [{}] * MANY, dict.fromkeys(map(str, range(MANY)), "")


def play(*paths):
    status, out = run("play", *paths, "--json")
    return status, [json.loads(line) for line in out.splitlines()]
