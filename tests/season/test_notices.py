import re

import icalendar
import pytest
from django.test import Client

from campaign.rules import actions as a
from season.ticks import tick
from tests.support.notices import subjects, subscribe
from tests.support.seasons import StoredSeason, paris

pytestmark = pytest.mark.usefixtures("time")
NASTY = "@everyone <!channel> [x](y)\r\nBcc: x@example.org\nEND:VEVENT"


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


def test_the_text_to_copy_gives_a_moved_battle_its_new_date_alone(umpire):
    played = StoredSeason(umpire, 2).to_battles()
    played.post(played.client(), "season/night/", {"cancel": "2027-01-08"})
    notices = played.client().get(played.url("season/")).context["notices"]
    [battles] = [text for text in notices if "The battles of turn 1" in text]
    assert "22 January" in battles
