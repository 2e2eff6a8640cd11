import pytest
from django.test import Client
from django.utils.html import strip_tags

from campaign.rules import actions as a
from club.models import Invitation
from tests.support.games import StoredGame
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


def test_the_orders_sheet_shows_the_land_at_stake(umpire, time):
    played = StoredSeason(umpire, 2, province_income=3).to_orders().do(a.AdjustLand("ishuwa", 2, "A dowry"))
    ((clash, _rank),) = played.client(1).get(played.url("orders/")).context["form"].clashes()
    assert (clash.stakes.battlefields, clash.stakes.gains[0], clash.stakes.risks) == (
        ["ishuwa"],
        "ishuwa",
        [],
    )
