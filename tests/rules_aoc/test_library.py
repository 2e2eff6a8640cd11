import re
from pathlib import Path

import pytest
from django.core.management import CommandError, call_command

from rules_aoc.library import library
from tests.support.documents import CHAPTER

LOOK_UP = """\
id = "ours"
title = { fr = "Le nôtre", en = "Ours" }
entries = ["cocked-dice"]

[[question]]
id = "die"
label = { fr = "Dé", en = "Die" }
die = true

[[modifier]]
when = { die = 1 }
ruling = "evade/distance"
row = "low"

[[answer]]
say = "{signed}"
"""


def test_a_club_adds_a_document_without_touching_code(club_document, client):
    club_document(look_up=LOOK_UP)
    assert client.get("/rules/search/?q=cocked&format=json").json()["results"][0]["id"] == "cocked-dice"
    assert "4th edition" in client.get("/rules/cocked-dice/").text
    assert "Club rulings" in client.get("/rules/search/?q=p+7").text
    assert "Our customs." in client.get("/rules/print/").text
    assert "<strong>−1</strong>" in client.get("/rules/look-up/ours/?die=1").text


def test_the_manuals_examples_load(club_document):
    manual = (Path(__file__).parents[2] / "docs" / "reference.md").read_text("utf-8")
    _, chapter, look_up = re.findall(r"```toml\n(.*?)```", manual, re.DOTALL)
    club_document(chapter, look_up)
    assert library().faults == []
    assert "uphill" in library().look_ups


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_saved_on_windows_reads_like_a_clean_one(club_document, encoding):
    club_document(CHAPTER.replace("\n", "\r\n").encode(encoding))
    assert library().rulings["cocked-dice/again"].ruling.fr == "Un dé cassé se relance\xa0: c’est l’usage."


def test_no_break_spaces_from_a_word_processor_read_as_spaces(club_document):
    club_document(CHAPTER.replace(" ", "\xa0"))
    assert library().rulings["cocked-dice/again"].ruling.en == "A cocked die is rolled again."


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("page = 7", "paeg = 7", "entry “cocked-dice” paeg › This key is unknown"),
        ("page = 7", 'page = "seven"', "entry “cocked-dice” page › A whole number is expected"),
        ("page = 7", "page = 0", "entry “cocked-dice” page › This must be at least 1"),
        (
            "page = 7",
            'kind = "erratum"',
            "entry “cocked-dice” kind › One of these is expected: change, correction",
        ),
        ("page = 7", 'troops = ["orcs"]', "entry “cocked-dice” troops › “orcs” does not exist"),
        ("page = 7", "page = ", "not valid TOML: Invalid value (at line 6"),
        ('"evade"', '"evasion"', "entry “cocked-dice” related › “evasion” does not exist"),
        ('"cocked-dice"', '"evade"', "“evade” is already taken"),
        ('"cocked-dice"', '"search"', "“search” is already taken"),
        ('"cocked-dice"', '"Cocked dice"', "entry “Cocked dice” id › An id is made of"),
        (
            'en = "A cocked die is rolled again."',
            "",
            "entry “cocked-dice” ruling “again” en › This key is missing",
        ),
        ('id = "again"', 'id = "again"\nrows.one = [1]', "ruling “again” › Row “one” needs one cell"),
    ],
)
def test_a_fault_names_its_file_and_entry(club_document, right, wrong, said):
    club_document(CHAPTER.replace(right, wrong))
    [fault] = library().faults
    assert fault.startswith("ours/chapters/club.toml › ")
    assert said in fault


@pytest.mark.parametrize(
    ("right", "wrong", "said"),
    [
        ("{ die = 1 }", "{ die = 7 }", "“die” is not a question with those choices"),
        ("die = true", "", "question “die” › Give one of"),
        ("evade/distance", "evade/far", "modifier 1 › “evade/far” does not exist"),
        ('row = "low"', 'row = "lowest"', "modifier 1 row › “lowest” does not exist"),
        ('row = "low"', "", "modifier 1 › Its ruling gives no value"),
        ("{signed}", "{value}", "answer 1 › Its ruling gives no value"),
        ("[[answer]]", "[[answer]]\nwhen = { die = 2 }", "The last answer must have no “when”"),
        ("entries =", 'add = ["luck"]\nentries =', "“luck” is not a question that gives a number"),
    ],
)
def test_a_faulty_look_up_is_refused_on_loading(club_document, right, wrong, said):
    club_document(look_up=LOOK_UP.replace(right, wrong))
    [fault] = library().faults
    assert fault.startswith("ours/lookups/ours.toml › ")
    assert said in fault


def test_a_faulty_document_is_left_out_whole_and_the_rest_still_serves(club_document, client):
    club_document(look_up="id =")
    assert "ours/lookups/ours.toml" in client.get("/rules/").text
    assert client.get("/rules/cocked-dice/").status_code == 404
    assert client.get("/rules/evade/").status_code == 200


def test_check_rules_counts_a_sound_document_and_fails_on_a_faulty_one(club_document, capsys):
    club_document()
    call_command("check_rules")
    assert "Club rulings: 1 entry" in capsys.readouterr().out
    club_document("")
    with pytest.raises(CommandError, match=r"club\.toml"):
        call_command("check_rules")
