import re

from django.contrib.sessions.models import Session

from campaign.rules import actions as a
from tests.support.games import StoredGame


def test_a_phone_is_told_when_its_bid_was_knowingly_replaced(umpire):
    played = StoredGame(umpire, 2).to_auction()
    played.answer(phone := played.client(1), a.Bid, 1, {"lot-Ax": 9})
    assert "has replaced it" not in phone.get(played.url("play/")).text
    played.answer(played.client(), a.Bid, 1, {"default": ""})
    assert "has replaced it" in phone.get(played.url("play/")).text


def test_a_bid_is_in_no_session_and_leaves_the_browser_once_opened(umpire):
    played = StoredGame(umpire, 2).to_auction()
    played.answer(phone := played.client(1), a.Bid, 1, {"lot-Ax": 17})
    assert not any("bid" in session.get_decoded() for session in Session.objects.all())
    assert phone.cookies["bid"].value
    phone.get(played.do(a.Bid(2)).url("play/"))
    assert not phone.cookies["bid"].value


def test_a_refused_bid_on_the_masked_laptop_gives_no_figure_away(umpire):
    played = StoredGame(umpire, 2).to_auction()
    page = played.answer(played.client(), a.Bid, 1, {"lot-Ax": 13, "lot-Wb": 11}).text
    assert re.findall('notice error" role="alert">(.*?) in all', page) == ["Bid at most 20 talents"]
