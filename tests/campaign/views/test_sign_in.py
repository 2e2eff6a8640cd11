import pytest
from django.test import Client

from campaign.access import Viewer
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.seats import plays, seat


@pytest.fixture
def played(umpire):
    return StoredGame(umpire, 3)


def test_a_code_is_forgiven_its_case_spaces_and_dash(played, client):
    client.post("/join/", {"code": f" {seat(played).code.lower().replace('-', ' ')} "})
    assert plays(client, played)
    assert Viewer(played.campaign).signed_in == {1}


def test_a_link_leaves_the_address_bar_and_a_preview_neither_signs_in_nor_uses_it_up(played, client):
    preview = Client()
    assert preview.get(seat(played).link).url == "/join/seat/"
    assert "Player 1" in preview.get("/join/seat/").text
    assert not plays(preview, played)
    client.get(seat(played).link)
    client.post("/join/seat/")
    assert plays(client, played)


def test_a_short_code_does_not_work_as_a_link_which_is_not_throttled(played, client):
    client.get(f"/join/{seat(played).code}/")
    assert client.post("/join/seat/").url == "/join/"


def test_an_umpire_who_takes_a_seat_stays_the_umpire_and_his_own_moves_are_a_players(played):
    desk = played.client()
    desk.post("/join/", {"code": seat(played, 2).code})
    played.answer(desk, a.Invest, 2)
    played.answer(desk, a.Invest, 3)
    assert list(played.campaign.entries.values_list("by_umpire", flat=True))[1:] == [False, True]
    assert desk.get(played.url("chronicle/")).text.count("entered by the umpire") == 1


def test_an_umpire_is_warned_before_a_card_makes_him_give_up_his_own_kingdom(played):
    desk = played.client()
    desk.post("/join/", {"code": seat(played, 2).code})
    assert "gives that one up" in desk.get(seat(played, 3).link, follow=True).text
    assert "gives that one up" in desk.post("/join/", {"code": seat(played, 3).code}, follow=True).text
    assert desk.get(played.url("play/")).context["viewer"].player == 2


def test_a_player_made_second_umpire_cannot_claim_a_second_kingdom(played):
    played.post(played.client(), "umpires/", {"player": 2})
    assert played.post(played.client(2), "seats/3/", {"own": ""}).status_code == 403


def test_a_seat_code_leads_back_to_where_he_was_going_on_this_site(played, client):
    code = {"code": seat(played).code}
    assert client.post("/join/?next=/armies/new/", code).url == "/armies/new/"
    assert client.post("/join/?next=//elsewhere.example/", code).url == played.url("play/")
