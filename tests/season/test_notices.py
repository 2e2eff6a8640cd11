import re
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from threading import Barrier

import icalendar
import pytest
from django.db import connection
from django.test import Client

from campaign.rules import actions as a
from club import outbox, webhooks
from club.models import Outgoing
from season.clock import Clock
from season.ticks import tick
from tests.support.members import member
from tests.support.notices import subjects, subscribe
from tests.support.people import make_account, sign_in
from tests.support.seasons import StoredSeason, paris

pytestmark = pytest.mark.usefixtures("time")
NASTY = "@everyone <!channel> [x](y)\r\nBcc: x@example.org\nEND:VEVENT"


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


def test_only_who_has_not_filed_is_reminded_and_only_once(umpire, mailbox, time):
    played = StoredSeason(umpire, 2)
    for number, name in ((1, "anne"), (2, "ben")):
        subscribe(played.user(number), name)
    played.to_orders().do(a.FileOrders(1))
    for hour in (20, 21):
        time.goes_to(paris(1, 5, hour))
    assert subjects(mailbox, "anne") == ["Turn 1 is open."]
    assert subjects(mailbox, "ben") == ["Turn 1 is open.", "A day is left to file orders."]


def test_names_stay_text_in_mail_chat_and_calendar(umpire, mailbox, chat):
    played = StoredSeason(umpire, names=[NASTY, "Ben"], calendar={"webhook": chat.url})
    contact = subscribe(played.user(2), "ben")
    played.to_battles()
    tick()
    assert [message["Bcc"] for message in mailbox.messages] == [None, None]
    post = chat.posts[-1]
    assert post["allowed_mentions"] == {"parse": []}
    for text in (post["content"], post["text"]):
        assert ("everyone" in text, re.search(r"@everyone|<!channel|\nBcc", text)) == (True, None)
    assert "\\[x\\]" in post["content"]
    (event,) = icalendar.Calendar.from_ical(Client().get(f"/calendar/{contact.feed_key}.ics").content).events
    assert "END:VEVENT invades you" in event["summary"]


def test_the_calendar_feed_follows_a_battle_that_is_moved_until_its_address_is_replaced(umpire):
    played = StoredSeason(umpire, 2).to_battles()
    feed = played.client(1).get("/account/mail/").context["feed"]

    def event():
        (found,) = icalendar.Calendar.from_ical(Client().get(feed).content).events
        return found

    before = event()
    played.post(played.client(), "season/night/", {"cancel": "2027-01-08"})
    after = event()
    assert (before.start, after.start, after["uid"]) == (paris(1, 8), paris(1, 22), before["uid"])
    assert after["sequence"] > before["sequence"]
    played.client(1).post("/account/mail/", {"new_feed": ""})
    assert Client().get(feed).status_code == 404


def test_the_text_to_copy_gives_a_moved_battle_its_new_date_alone(umpire):
    played = StoredSeason(umpire, 2).to_battles()
    played.post(played.client(), "season/night/", {"cancel": "2027-01-08"})
    notices = played.client().get(played.url("season/")).context["notices"]
    [battles] = [text for text in notices if "The battles of turn 1" in text]
    assert "22 January" in battles


def test_a_server_that_is_down_or_rate_limiting_is_tried_again_later_in_order(umpire, mailbox, chat, time):
    played = StoredSeason(umpire, 2, calendar={"webhook": chat.url})
    subscribe(played.user(1), "anne")
    mailbox.reply, chat.status = "451 Try later", 429
    played.to_battles()
    tick()
    mailbox.reply, chat.status = "250 OK", 204
    time.passes(minutes=9)
    assert (len(mailbox.messages), chat.calls) == (2, 1)
    time.passes(minutes=1)
    assert [post["text"].split(" · ")[1][:11] for post in chat.posts] == [
        "Investments",
        "Turn 1 is o",
        "The battles",
    ]
    assert not Outgoing.objects.exists()


def test_a_webhook_that_is_gone_is_given_up_and_the_umpire_is_shown(umpire, chat):
    played, chat.status = StoredSeason(umpire, 2, calendar={"webhook": chat.url}), 404
    tick()
    assert "HTTP 404" in played.client().get(played.url("season/")).text
    assert "Investments are due by" in played.client(1).get(played.url("season/")).text
    assert chat.url not in played.client(1).get(played.url("season/")).text


@pytest.mark.parametrize(
    ("url", "allowed"),
    [
        ("https://discord.com/api/webhooks/1/a-B_c", True),
        ("https://hooks.slack.com/services/T/B/x", True),
        ("http://discord.com/api/webhooks/1/a", False),
        ("https://discord.com.example.org/", False),
        ("https://discord.com@example.org/", False),
        ("https://discord.com:8443/", False),
        ("https://discord.com/a b", False),
    ],
)
def test_a_webhook_goes_to_discord_or_slack_alone(url, allowed):
    assert webhooks.allowed(url) == allowed


@pytest.mark.parametrize("victim", [(Clock, "battles"), (outbox, "send_post")])
def test_a_kill_at_the_deadline_or_in_mid_send_loses_nothing_and_fires_once(
    umpire, chat, time, monkeypatch, victim
):
    played = StoredSeason(umpire, 2, calendar={"webhook": chat.url}).to_orders()
    tick()
    with monkeypatch.context() as killing, pytest.raises(SystemExit):  # noqa: PT012
        killing.setattr(*victim, lambda *arguments: sys.exit())
        time.goes_to(paris(1, 6))
    time.passes(minutes=3)
    assert played.campaign.entries.filter(action__contains="open_sheets").count() == 1
    assert sum("The battles" in post["text"] for post in chat.posts) == 1


@pytest.mark.django_db(transaction=True)
def test_ticks_at_once_fire_a_deadline_once_and_send_each_notice_once(umpire, chat, time):
    played, together = StoredSeason(umpire, 4, calendar={"webhook": chat.url}).to_orders(), Barrier(4)
    time.now = paris(1, 6)

    def run(_number):
        with closing(connection):
            together.wait()
            return tick()

    with ThreadPoolExecutor(4) as pool:
        assert sum(pool.map(run, range(4))) == 0
    assert played.campaign.entries.filter(action__contains="open_sheets").count() == 1
    assert len(chat.posts) == len({post["text"] for post in chat.posts}) == 3


def test_a_player_is_told_when_the_installation_sends_no_mail(umpire):
    assert "sends no email" in StoredSeason(umpire, 2).client(1).get("/account/mail/").text
