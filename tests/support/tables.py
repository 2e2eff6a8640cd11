import csv
from pathlib import Path


def rows(name):
    with (Path(__file__).parents[1] / "rules_aoc" / name).open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))
