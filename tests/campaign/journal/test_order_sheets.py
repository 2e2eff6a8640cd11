import json

import pytest

from campaign.formats import archives
from campaign.journal import corrections
from campaign.rules import actions as a
from campaign.rules.order_sheet import OrderSheet
from tests.support.journal import undo
from tests.support.seasons import StoredSeason


@pytest.fixture
def played(umpire):
    return StoredSeason(umpire, 3).to_orders()


def test_after_an_undo_the_same_sheets_are_used_unless_the_umpire_frees_them(played):
    played.do(
        a.FileOrders(1, OrderSheet({"Ax": 5}, targets=(3,))),
        a.SitOut(2),
        a.FileOrders(3, OrderSheet({"Ax": 6})),
    )
    first = played.state.turn
    undo(undo(played))
    assert [prompt.action for prompt in played.prompts()] == [a.OpenSheets]
    assert played.do(a.OpenSheets(0)).state.turn == first
    undo(played).post(played.client(), "umpire/afresh/")
    played.do(a.FileOrders(1, OrderSheet({"Ax": 7})), a.OpenSheets(0))
    assert played.state.turn.lots["Ax"].buyer == 1


def test_a_correction_of_the_last_turn_keeps_the_sheets_filed_since(umpire):
    played = (
        StoredSeason(umpire, 2)
        .to_battles()
        .do(a.Report(1, 1, minutes=30), a.FileOrders(2, OrderSheet({"Ax": 5})))
    )
    deadline = played.season.deadline
    played.write(lambda writer: corrections.correct(writer, 1, a.Report(1, None)))
    assert (played.gold(), played.season.deadline) == ([20, 20], deadline)
    assert played.do(a.FileOrders(1)).state.turn.lots["Ax"].price == 5


def test_an_archive_keeps_the_calendar_and_asks_for_the_orders_again(umpire):
    played = StoredSeason(
        umpire, 2, calendar={"webhook": "https://discord.com/api/webhooks/1/x"}
    ).to_battles()
    played.do(a.CallOff(1), a.FileOrders(1, OrderSheet(offers={1: 987654})))
    text, before = archives.export(played.campaign), played.season
    assert ("987654" in text, "discord" in text) == (False, False)
    played.campaign, lost = archives.store(*archives.read(json.loads(text)))
    assert (lost, played.state.turn.filing.sheets) == (True, {})
    assert (played.season.deadline, played.season.nights, played.season.bookings.count()) == (
        before.deadline,
        before.nights,
        1,
    )
