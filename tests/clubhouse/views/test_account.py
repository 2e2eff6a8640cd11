from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.test import Client

from campaign.rules import actions as a
from club import people, throttle
from club.models import Contact, Invitation
from tests.support.games import StoredGame
from tests.support.members import browser, member
from tests.support.people import PASSWORD, command, make_account, sign_in


@pytest.fixture
def club(umpire):
    return people.install_umpire(umpire)


@pytest.fixture
def anne(club):
    return member(club, "Anne")


@pytest.mark.parametrize("present", ["", "a guess"])
@pytest.mark.parametrize("change", [{"username": "Anne", "password": "wax tablets"}, {"username": "Mole"}])
def test_a_borrower_changes_neither_name_nor_password(anne, present, change):
    assert browser(anne).post("/account/", change | {"present": present}).status_code == 422
    assert sign_in(Client(), "Anne").status_code == 302


def test_a_member_changes_his_name_and_keeps_his_password_and_devices(anne):
    other = browser(anne)
    browser(anne).post("/account/", {"username": "Annie", "present": PASSWORD})
    assert (sign_in(Client(), "Annie").status_code, other.get("/account/").status_code) == (302, 200)


def test_guessing_at_the_present_password_is_stopped(anne):
    laptop, change = browser(anne), {"username": "Anne", "password": "wax tablets"}
    laptop.get("/account/")
    for _ in range(throttle.PER_BROWSER):
        laptop.post("/account/", change | {"present": "a guess"})
    assert "Too many wrong tries" in laptop.post("/account/", change | {"present": PASSWORD}).text


def test_only_the_address_that_a_reset_link_would_go_to_needs_the_password(anne, settings):
    settings.MAIL_SERVER = {"host": "localhost"}
    laptop, typed = browser(anne), {"email": "anne@club.test", "language": "en"}
    for password in ("", "a guess"):
        assert laptop.post("/account/mail/", typed | {"password": password}).status_code == 422
    assert Contact.objects.get().email == ""
    laptop.post("/account/mail/", typed | {"password": PASSWORD})
    laptop.post("/account/mail/", typed | {"language": "fr"})
    assert Contact.objects.values_list("email", "language").get() == ("anne@club.test", "fr")


@pytest.mark.parametrize("way", ["account", "link", "command"])
def test_a_new_password_voids_his_unused_reset_links_and_no_others(club, umpire, anne, way, monkeypatch):
    links = [Invitation.objects.issue(resets=anne, issuer=issuer) for issuer in (umpire, None)]
    bens = Invitation.objects.issue(resets=member(club, "Ben"), issuer=umpire)
    if way == "account":
        browser(anne).post("/account/", {"username": "Anne", "present": PASSWORD, "password": "wax tablets"})
    elif way == "link":
        make_account(Client(), Invitation.objects.issue(resets=anne), password="wax tablets")
    else:
        monkeypatch.setattr("sys.stdin", StringIO("wax tablets"))
        command("reset_password", "Anne")
    assert [make_account(Client(), link).status_code for link in (*links, bens)] == [404, 404, 302]
    assert sign_in(Client(), "Anne", "wax tablets").status_code == 302


def test_a_head_whose_players_are_all_guests_stays_until_his_campaign_is_over(umpire):
    played = StoredGame(umpire, 2)
    played.client(1)
    assert "is still being played" in sign_in(browser(umpire), page="/account/delete/").text
    played.do(a.End())
    sign_in(browser(umpire), page="/account/delete/")
    assert not User.objects.filter(pk=umpire.pk).exists()
