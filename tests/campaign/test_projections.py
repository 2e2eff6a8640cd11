"""The ledger, the spreadsheets and the story."""

import csv
import io
import re

import openpyxl
import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from django.utils.html import strip_tags

from campaign.journal.projections import Projections
from campaign.models import Base, Campaign, Entry, LedgerLine, Player
from campaign.presenters.chart import treasuries
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.people import command

MARKUP = '<script>alert("x")</script>'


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


def test_the_ledger_explains_every_talent(played):
    page = played.client(1).get(played.url("ledger/")).text
    assert sorted(re.findall(r"([+-]\d+)\s+Balance\s+(\d+)", strip_tags(page))) == [
        ("+10", "29"),
        ("+20", "20"),
        ("+5", "34"),
        ("-1", "19"),
    ]
    assert "Pillage: half of 20, rounded up" in page


@pytest.mark.parametrize(("language", "minutes"), [("fr", "38,5"), ("en", "38.5")])
def test_spreadsheets_suit_each_languages_excel_and_keep_names_as_text(played, language, minutes):
    _, battle = sheet(played, "battles", language)
    assert (battle[1], battle[2], battle[6]) == ("'=1+1", f"Élam; {MARKUP}", minutes)
    assert [row[4] for row in sheet(played, "standings", language)[1:]] == ["34", "21", "10"]
    assert len(sheet(played, "ledger", language)) == 1 + LedgerLine.objects.count()


def test_the_chart_ends_at_each_treasury(played):
    assert treasuries(played.campaign) == {1: [19, 34], 2: [20, 10], 3: [20, 21]}


def test_names_stay_text_on_every_page(played):
    client = played.do(a.Rename(3, "%(player)s {0} {{ x }}")).client()
    pages = "play/ wall/ kingdoms/ chronicle/ ledger/ story/ story.html position/ sheets/ seats/ seats/cards/ umpire/ battle/1/1/ rewind/1/"
    for page in pages.split():
        text = client.get(played.url(page)).text
        assert "<script>alert" not in text
        assert "&lt;script&gt;" in text


def test_the_story_file_stands_alone_and_gives_no_way_into_the_campaign(played):
    response = played.do(a.End()).client().get(played.url("story.html"))
    assert not re.search(r'(src|href)="[^#]|url\([^#]', response.text)
    assert played.campaign.key not in response.text
    assert "<style>" in response.text
    assert response["Content-Disposition"] == 'attachment; filename="spring-day.html"'


def spoil_position(spoil):
    Campaign.objects.update(position=spoil(Campaign.objects.get().position))


@pytest.mark.parametrize(
    "damage",
    [
        lambda: Player.objects.filter(number=1).update(gold=99),
        lambda: Player.objects.filter(number=1).delete(),
        lambda: LedgerLine.objects.last().delete(),
        lambda: Base.objects.update(set_aside=False),
        lambda: spoil_position(lambda text: text.replace('"gold":34', '"gold":35')),
        lambda: spoil_position(lambda text: "tea"),
    ],
)
def test_verify_finds_and_repairs_a_table_that_disagrees_with_the_journal(played, damage):
    call_command("verify")
    before, version = Projections.stored(played.campaign).by_model, played.reload().campaign.version
    damage()
    with pytest.raises(CommandError, match="With a difference: 1"):
        call_command("verify")
    assert "was rebuilt" in command("verify", "--repair")
    assert "was rebuilt" not in command("verify", "--repair")
    assert (Projections.stored(played.campaign).by_model, played.reload().campaign.version) == (
        before,
        version + 1,
    )


@pytest.mark.parametrize("damage", [lambda entry: entry.delete(), lambda entry: entry.update(events="[{")])
def test_nothing_is_rebuilt_from_a_damaged_journal(played, damage):
    before = Projections.stored(played.campaign).by_model
    damage(Entry.objects.filter(number=3))
    for flags in ([], ["--repair"]):
        with pytest.raises(CommandError, match="With a difference: 1"):
            call_command("verify", *flags)
    assert Projections.stored(played.campaign).by_model == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "",
        lambda text: text[:-50],
        lambda text: text.partition("{")[0] + "{}",
        lambda text: text.replace('"gold":34', '"gold":35'),
    ],
)
def test_a_position_that_is_blank_or_spoilt_is_folded_again(played, spoil):
    before = played.state
    spoil_position(spoil)
    assert played.reload().state == before
    assert played.client(1).get(played.url("play/")).status_code == 200


def test_another_releases_position_is_no_difference(played):
    spoil_position(lambda text: "0123abcd {}")
    assert command("verify").endswith("With a difference: 0.")


def test_an_upgrade_stores_another_releases_position_afresh_and_only_once(played, django_assert_num_queries):
    stored = Campaign.objects.values().get()
    spoil_position(lambda text: "0123abcd {}")
    call_command("store_positions")
    assert Campaign.objects.values().get() == stored
    with django_assert_num_queries(1):
        call_command("store_positions")


@pytest.mark.parametrize("damage", [lambda entry: entry.delete(), lambda entry: entry.update(events="[{")])
def test_an_upgrade_stores_no_position_from_a_damaged_journal(played, damage):
    spoil_position(lambda text: "0123abcd {}")
    damage(Entry.objects.filter(number=3))
    call_command("store_positions")
    assert Campaign.objects.get().position == "0123abcd {}"


def test_the_database_itself_refuses_a_negative_treasury(played):
    with pytest.raises(IntegrityError):
        Player.objects.update(gold=-1)


def test_a_file_name_keeps_letters_only(played):
    Campaign.objects.update(name='Été "27"\r\nX: ../y')
    header = played.client().get(played.url("ledger.csv"))["Content-Disposition"]
    assert header == "attachment; filename*=utf-8''%C3%A9t%C3%A9-27-x-y-ledger.csv"
