import re

import pytest
from django.test import Client

from season.ticks import tick
from tests.support.members import member
from tests.support.notices import subjects, subscribe
from tests.support.people import make_account, sign_in
from tests.support.seasons import StoredSeason, paris

pytestmark = pytest.mark.usefixtures("time")


def link_in(message):
    return re.search(r"http://testserver(/\S+)", message.get_content())[1]


def test_an_address_gets_notices_once_confirmed_and_until_one_click_stops_them(umpire, mailbox, time):
    played = StoredSeason(umpire, 2)
    played.client(1).post("/account/mail/", {"email": "anne@club.test", "subscribed": "on", "language": "fr"})
    played.to_orders()
    tick()
    (asking,) = mailbox.messages
    Client().post(link_in(asking))
    time.goes_to(paris(1, 5))
    reminder = mailbox.messages[-1]
    assert "mercredi 6 janvier à 20\xa0h\xa000" in reminder.get_content()
    assert reminder["List-Unsubscribe-Post"] == "List-Unsubscribe=One-Click"
    assert Client(enforce_csrf_checks=True).post(reminder["List-Unsubscribe"].strip(" <>")).status_code == 200
    time.goes_to(paris(1, 6))
    assert subjects(mailbox, "anne") == ["", "Plus qu’un jour pour déposer vos ordres."]


def test_a_password_is_reset_by_mail_and_a_stranger_learns_nothing(umpire, mailbox):
    subscribe(member(StoredSeason(umpire, 2).campaign.club, "Anne"), "anne")
    pages = [
        Client().post("/login/forgotten/", {"name": name}).context["sent"] for name in ("anne", "nobody")
    ]
    tick()
    (message,) = mailbox.messages
    make_account(Client(), link_in(message), password="wax tablets")
    assert (pages, sign_in(Client(), "Anne", "wax tablets").status_code) == ([True, True], 302)


def test_a_player_is_told_when_the_installation_sends_no_mail(umpire):
    assert "sends no email" in StoredSeason(umpire, 2).client(1).get("/account/mail/").text
