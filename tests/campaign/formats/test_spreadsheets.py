import csv
import io

import openpyxl
import pytest

from campaign.models import LedgerLine
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import MARKUP


@pytest.fixture
def played(umpire):
    played = StoredGame(umpire, names=["=1+1", f"Élam; {MARKUP}", "Plain"]).to_battles(economy=[1])
    return played.fight((1, 38.5), lost={2: ["2Ps"]}).do(a.BuyBack(2), a.AdjustGold(3, 1, MARKUP))


def sheet(played, name, language):
    content = played.client().get(played.url(f"{name}.csv"), headers={"Accept-Language": language}).content
    assert content.startswith(b"\xef\xbb\xbf")
    return list(
        csv.reader(io.StringIO(content.decode("utf-8-sig")), delimiter=";" if language == "fr" else ",")
    )


def workbook(played, language):
    reply = played.client().get(played.url("campaign.xlsx"), headers={"Accept-Language": language})
    return openpyxl.load_workbook(io.BytesIO(reply.content))


@pytest.mark.parametrize(
    ("language", "tabs"),
    [("en", ["Standings", "Battles", "Ledger"]), ("fr", ["Classement", "Batailles", "Grand livre"])],
)
def test_the_workbook_has_a_tab_for_each_sheet_and_numbers_that_add_up(played, language, tabs):
    book = workbook(played, language)
    assert book.sheetnames == tabs
    for tab, name in zip(book, ("standings", "battles", "ledger"), strict=True):
        heading, *rows = sheet(played, name, language)
        assert (list(next(tab.values)), tab.max_row) == (heading, 1 + len(rows))
    assert sum(cell.value for cell in book.worksheets[0]["E"][1:]) == sum(played.gold())
    assert book.worksheets[1]["G2"].value == 38.5


def test_in_the_workbook_a_name_is_text_as_it_was_typed(umpire):
    names = ["=1+1", "{=1+1}", "007", "mailto:Élam", "<r>Ur & Uruk</r>", "-3"]
    cells = workbook(StoredGame(umpire, names=names), "en")["Standings"]["B"][1:]
    assert {(cell.value, cell.data_type, cell.hyperlink) for cell in cells} == {(n, "s", None) for n in names}


@pytest.mark.parametrize(("language", "minutes"), [("fr", "38,5"), ("en", "38.5")])
def test_spreadsheets_suit_each_languages_excel_and_keep_names_as_text(played, language, minutes):
    _, battle = sheet(played, "battles", language)
    assert (battle[1], battle[2], battle[6]) == ("'=1+1", f"Élam; {MARKUP}", minutes)
    assert [row[4] for row in sheet(played, "standings", language)[1:]] == ["34", "21", "10"]
    assert len(sheet(played, "ledger", language)) == 1 + LedgerLine.objects.count()
