import csv
import re
from pathlib import Path

import pytest

from rules_aoc.library import library
from rules_aoc.schema import typeset


def inventory():
    with Path(__file__).with_name("inventory.tsv").open(encoding="utf-8", newline="") as file:
        return list(csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE))


INVENTORY = inventory()


def test_the_entries_are_those_of_the_inventory_with_their_chapters_and_pages():
    found = [
        (entry.id, chapter.id, str(entry.page or ""))
        for chapter in library().chapters.values()
        for entry in chapter.entries
    ]
    assert found == [(row["id"], row["chapter"], row["page"]) for row in INVENTORY]


def test_every_labelled_correction_and_rule_change_is_marked():
    for row in INVENTORY:
        labelled = set(row["kinds"].replace("evolution", "change").split(",")) - {"clarification"}
        assert labelled <= {ruling.kind for ruling in library().entries[row["id"]].rulings}, row["id"]


def test_what_plainly_corrects_the_book_is_a_correction():
    errata = [ruling for entry in library().entries.values() if entry.army_list for ruling in entry.rulings]
    others = ["evade/distance", "wheel-onto-flank/misprint", "design-note-melee-odds/columns"]
    assert {ruling.kind for ruling in errata + [library().rulings[name].ruling for name in others]} == {
        "correction"
    }


def test_both_languages_of_a_ruling_give_the_same_numbers():
    for name, cited in library().rulings.items():
        french, english = (re.findall(r"[+−]?\d+", cited.ruling.wording(each)) for each in ("fr", "en"))
        assert sorted(french) == sorted(english), name


def test_a_ruling_that_names_a_troop_type_is_filed_under_it():
    troops = library().troops
    for name, cited in library().rulings.items():
        filed = {*cited.ruling.troops, *(troops[troop].within for troop in cited.ruling.troops)}
        for troop in troops.values():
            word = troop.en.removesuffix(" troops").removesuffix("s")
            if re.search(rf"\b((?i:{word})|{troop.short or word})s?\b", cited.ruling.wording("en")):
                assert troop.id in filed, (name, troop.id)


def test_the_value_that_look_ups_use_is_the_one_in_the_words():
    for name, cited in library().rulings.items():
        if value := cited.ruling.value:
            assert typeset(f"{value:+}") in cited.ruling.en or f"{-value} points less" in cited.ruling.en, (
                name
            )


def test_the_errata_give_every_cost_and_limit():
    costs = [
        (entry.army_list, ruling.id, str(ruling.cost), ruling.cost.units)
        for entry in library().entries.values()
        for ruling in entry.rulings
        if ruling.cost
    ]
    assert costs == [
        (42, "elephants", "5", (0, 2)),
        (53, "triarii", "5", (0, 2)),
        (53, "mediocre", "−1", None),
        (72, "camp", "2", None),
        (82, "javelins", "2", None),
        (106, "light-camels", "3", None),
        (106, "medium-camels", "5", None),
        (120, "support", "+1", None),
        (120, "heavy-spearmen", "5", None),
        (139, "ghulams", "6", (0, 4)),
        (139, "elite", "+1", None),
        (139, "khurasanians", "6", None),
        (191, "dailami", "5", None),
        (193, "javelins", "2", None),
        (227, "pikemen", "3", None),
        (248, "almughavars", "5", None),
        (260, "artillery", "5", None),
    ]


@pytest.mark.parametrize(
    ("typed", "set_in_type"),
    [
        ("l'arc : -1 ?", "l’arc\xa0: −1\xa0?"),
        ("0-2, demi-tour (-3)", "0-2, demi-tour (−3)"),
        ("« 4 UD », p. 41", "«\xa04\xa0UD\xa0», p.\xa041"),
    ],
)
def test_plain_typing_gets_its_typography(typed, set_in_type):
    assert typeset(typed) == set_in_type
