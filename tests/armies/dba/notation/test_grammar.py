"""Lists as people type them, with model-labelled readings. In the tables, \\n stands for a new line."""

import csv
from pathlib import Path

import pytest

from armies.dba.notation.reader import read
from armies.unreadable import Unreadable


def rows():
    for table in sorted(Path(__file__).parent.glob("*notations.tsv")):
        with table.open(encoding="utf-8") as file:
            for row in csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE):
                yield row | {"text": row["text"].replace("\\n", "\n")}


READABLE = [row for row in rows() if row["general"] != "error"]
UNREADABLE = [row["text"] for row in rows() if row["general"] == "error"]
RETYPINGS = (str, str.upper, str.lower, lambda text: text.replace(" ", "\u00a0").replace("\n", "\r\n"))


@pytest.mark.parametrize("row", READABLE, ids=lambda row: row["text"][:50])
def test_a_list_is_read_as_its_author_meant_in_any_case_and_spacing(row):
    bases = {code: int(count) for code, count in (pair.split("=") for pair in row["bases"].split())}
    expected = (row["general"] or None, bases, int(row["choices"]))
    for retype in RETYPINGS:
        reading = read(retype(row["text"]))
        army = reading.first_choices()
        assert (army.general, dict(army.bases), reading.choices) == expected


@pytest.mark.parametrize("text", UNREADABLE)
def test_a_faulty_list_is_refused_with_its_fragment(text):
    with pytest.raises(Unreadable, match=r"“.+”"):
        read(text)
