"""Filing orders, reading them back, and keeping them secret."""

import json

import pytest
from django.test import Client
from django.utils.html import strip_tags

from campaign.formats import archives
from campaign.journal import corrections
from campaign.rules import actions as a
from campaign.rules.order_sheet import OrderSheet
from club.models import Invitation
from tests.support.games import StoredGame
from tests.support.journal import undo
from tests.support.members import browser, member, open_card
from tests.support.people import PASSWORD
from tests.support.seasons import StoredSeason
from tests.support.secrets import AMOUNT, enrich, holds

SHEET = {"bid-Ax": 7, "tie-Ax": 9, "targets": [2, 3], "targets-rank-3": 1, "blocks": [2], "offer-1": 4}
SECRETS = {"bid-Ax": AMOUNT, "tie-Ax": AMOUNT + 1, "offer-1": AMOUNT + 2}


def said(page):
    return " ".join(strip_tags(page.text).split())


def secrets_in(page):
    return {name for name, amount in SECRETS.items() if holds(page.text, amount)}


@pytest.fixture
def played(umpire):
    return StoredSeason(umpire, 3).to_orders()


def test_a_sheet_is_said_back_before_and_after_it_is_filed(played):
    phone = played.client(1)
    preview = played.file(phone, 1, SHEET | {"preview": ""})
    assert played.state.turn.filing.sheets == {}
    for page in (preview, phone.get(played.file(phone, 1, SHEET).url)):
        for words in (
            "You bid 7 talents on the Ax",
            "go up to 9",
            "free of: Player 3, Player 2",
            "always block Player 2",
        ):
            assert words in said(page)


def test_only_the_login_that_filed_reads_it_back_and_its_loyalties_start_his_next_sheet(played):
    enrich(played, 1, 2).file(phone := played.client(1), 1, SHEET | SECRETS)
    played.file(played.client(), 2, {"bid-Ax": AMOUNT}, page="orders/2/")
    assert secrets_in(phone.get(played.url("orders/"))) == set(SECRETS)
    others = [
        (open_card(Client(), played, 1), ""),
        (played.client(), "1/"),
        (played.client(), "2/"),
        (played.client(2), ""),
    ]
    for client, page in others:
        reply = client.get(played.url(f"orders/{page}"))
        assert ("cannot be read here" in said(reply), secrets_in(reply)) == (True, set())
    played.do(a.FileOrders(3), a.CallOff(1))
    form = played.client(1).get(played.url("orders/")).context["form"]
    assert [form[name].value() for name in ("bid-Ax", "targets", "blocks", "offer-1")] == [
        None,
        None,
        (2,),
        SECRETS["offer-1"],
    ]


def test_a_refused_or_overtaken_sheet_keeps_what_was_typed(played):
    phone, drawn = played.client(1), played.key(a.FileOrders, 1)
    assert "you have 20" in played.file(phone, 1, SHEET | {"bid-Ax": 21}).text
    page = played.do(a.SitOut(1)).post(phone, "orders/", SHEET | {"prompt": drawn})
    assert (page.status_code, page.context["form"]["targets"].value()) == (422, ["3", "2"])
    assert played.state.turn.sitting_out == [1]


def test_sitting_out_is_one_tap_with_its_cost_shown(played):
    assert "a tithe of 2 talents" in played.client(1).get(played.url("play/")).text
    played.answer(played.client(1), a.SitOut, 1, {"sits_out": "true"})
    assert played.state.turn.sitting_out == [1]


def test_one_day_shows_nothing_of_all_this_until_the_umpire_asks_for_orders(umpire):
    played = StoredGame(umpire, 2).to_auction()
    for client in (played.client(), played.client(1)):
        assert not any(
            word in client.get(played.url("play/")).text for word in ("sit_out", "season", "orders")
        )
    played.post(played.client(), "umpire/orders/", {"by_orders": 1})
    for number in (1, 2):
        played.post(
            played.client(number), "orders/", {"prompt": played.key(a.FileOrders, number), "bid-Ax": number}
        )
    assert played.state.turn.lots["Ax"].buyer == 2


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
    played.campaign, lost = archives.store(json.loads(text))
    assert (lost, played.state.turn.filing.sheets) == (True, {})
    assert (played.season.deadline, played.season.nights, played.season.bookings.count()) == (
        before.deadline,
        before.nights,
        1,
    )


def test_the_wall_replays_the_orders_march_by_march(umpire, client):
    played = StoredSeason(umpire, 4).to_orders()
    played.do(
        a.FileOrders(1, OrderSheet(targets=(4,))), a.FileOrders(2, OrderSheet(blocks=(1,))), a.OpenSheets(0)
    )
    pages = [client.get(played.url(f"wall/opening/?step={step}")) for step in range(5)]
    captions = [strip_tags(page.context["caption"] or "").split(" (")[0] for page in pages[:4]]
    assert captions == [
        "",
        "Player 2 blocks the way!",
        "Player 1 attacks Player 2",
        "Player 3 attacks Player 4",
    ]
    assert pages[4].url == played.url("wall/")


def reset_by(umpire, user):
    """A browser that has used the link."""
    (client := Client()).get(Invitation.objects.issue(resets=user, issuer=umpire))
    client.post("/welcome/", {"password": "wax tablets"})
    return client


def test_a_reset_link_opens_no_sheet_filed_before_it_and_the_sheet_still_counts(played, umpire):
    anne = played.campaign.seats.get(number=1).admit(member(played.campaign.club, "Anne"))
    enrich(played, 1).file(phone := browser(anne), 1, SHEET | SECRETS)
    assert secrets_in(phone.get(played.url("orders/"))) == set(SECRETS)
    page = reset_by(umpire, anne).get(played.url("orders/"))
    assert ("cannot be read here" in said(page), secrets_in(page)) == (True, set())
    assert not page.context["form"].initial
    played.do(a.FileOrders(2), a.FileOrders(3))
    assert played.state.turn.battles[0].sides == (1, 3)


def test_a_member_reads_what_he_files_after_a_reset(played, umpire):
    anne = played.campaign.seats.get(number=1).admit(member(played.campaign.club, "Anne"))
    phone = reset_by(umpire, anne)
    assert "You bid 7 talents" in said(phone.get(played.file(phone, 1, SHEET).url))


def test_a_playing_umpires_sheet_is_shown_once_for_his_password(played, umpire):
    umpire.set_password(PASSWORD)
    umpire.save()
    played.campaign.seats.get(number=1).admit(umpire)
    enrich(played, 1).file(laptop := browser(umpire), 1, SHEET | SECRETS)

    def shown(page="orders/"):
        reply = laptop.get(played.url(page))
        assert "Your orders are filed" in said(reply)
        return bool(secrets_in(reply) or reply.context["form"].initial)

    assert not shown()
    assert not shown("orders/1/")
    played.post(laptop, "orders/", {"uncover": "", "password": "a guess"})
    assert not shown()
    played.post(laptop, "orders/", {"uncover": "", "password": PASSWORD})
    assert secrets_in(laptop.get(played.url("orders/"))) == set(SECRETS)
    assert not shown()
