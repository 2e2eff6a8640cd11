"""A person has one login, and a seat is only one of the things under it."""

import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from armies.models import SavedArmy
from campaign.journal.undo import undo_point
from campaign.rules import actions as a
from tests.support.armies import saved_army
from tests.support.games import StoredGame
from tests.support.members import answer, browser, kingdom_of, member, open_card
from tests.support.people import sign_in


@pytest.fixture
def played(umpire):
    return StoredGame(umpire, 3)


def save_army(client):
    owner = User.objects.get(pk=client.session["_auth_user_id"])
    return saved_army(owner, "Légions", "3Cv", ["4Bd"])


def has_army(client):
    return "Légions" in client.get("/armies/").text


@pytest.fixture
def anne(played):
    """She came by a card, saved an army and set a password."""
    phone = open_card(Client(), played, 1)
    save_army(phone)
    sign_in(phone, "Anne", page="/account/")
    return phone


def test_a_guest_who_sets_a_password_is_a_member_and_keeps_his_seat(played, anne):
    assert kingdom_of(anne, played) == 1
    assert "Anne" in anne.get("/club/", follow=True).text


@pytest.mark.parametrize("with_password", [False, True])
def test_a_second_card_adds_a_seat_and_home_lists_both(played, umpire, with_password):
    phone, second = open_card(Client(), played, 1), StoredGame(umpire, 2)
    if with_password:
        sign_in(phone, "Anne", page="/account/")
    open_card(phone, second, 2)
    assert [kingdom_of(phone, game) for game in (played, second)] == [1, 2]
    assert phone.get("/").text.count("Invest up to three talents") == 2


def test_a_card_opens_its_seat_and_never_the_account_or_its_other_seats(played, umpire, anne):
    open_card(anne, second := StoredGame(umpire, 2), 2)
    reprint = open_card(Client(), played, 1)
    assert (kingdom_of(reprint, played), kingdom_of(reprint, second), has_army(reprint)) == (1, None, False)
    assert "Anne" not in reprint.get("/account/").text
    assert reprint.get(f"/club/{played.campaign.club.key}/").status_code == 404


def test_a_guest_finds_his_army_on_his_next_phone_and_a_substitute_does_not(played):
    save_army(open_card(Client(), played, 2))
    assert has_army(open_card(Client(), played, 2))
    played.post(played.client(), "umpire/substitute/2/", {"name": "Sam"})
    assert not has_army(open_card(Client(), played, 2))


def test_a_member_who_came_in_as_a_guest_keeps_that_seat_when_he_signs_in(played):
    member(played.campaign.club, "Ben")
    sign_in(phone := open_card(Client(), played, 2), "Ben")
    answer(phone, "yes")
    sign_in(laptop := Client(), "Ben")
    assert kingdom_of(laptop, played) == 2


@pytest.mark.parametrize(
    ("page", "data"),
    [
        ("seats/1/", {"issues": 1}),
        ("umpire/substitute/1/", {"name": "Sam"}),
        ("delete/", {"name": "Spring day"}),
    ],
)
def test_a_reissue_a_hand_over_and_a_deletion_touch_the_seat_alone(played, umpire, anne, page, data):
    open_card(anne, second := StoredGame(umpire, 2), 2)
    played.client().post(played.url(page), data | {"token": "once"})
    assert (kingdom_of(anne, played), kingdom_of(anne, second), has_army(anne)) == (None, 2, True)
    assert sign_in(Client(), "Anne").status_code == 302


def test_a_reissue_can_spare_the_member_while_it_ousts_whoever_found_his_card(played, anne):
    finder = open_card(Client(), played, 1)
    played.post(played.client(), "seats/1/", {"issues": 1, "spare": "on"})
    assert [kingdom_of(phone, played) for phone in (anne, finder)] == [1, None]


def test_undoing_a_hand_over_gives_the_seat_back(played, anne):
    played.post(played.client(), "umpire/substitute/1/", {"name": "Sam"})
    sam = open_card(Client(), played, 1)
    played.write(lambda writer: writer.rewind(a.Rewind(undo_point(writer.campaign))))
    assert [kingdom_of(phone, played) for phone in (anne, sam)] == [1, None]


def test_a_member_downloads_his_data_and_deletes_his_account_and_his_name_stays(played, anne):
    played.to_battles().fight(1)
    data = anne.get("/account/data/").json()
    assert (data["name"], data["armies"][0]["name"], data["plunder"]) == ("Anne", "Légions", 10)
    assert "Your name stays in the chronicles" in anne.get("/account/delete/").text
    assert "Nothing was deleted" in anne.post("/account/delete/", {"password": "guess"}).text
    sign_in(anne, page="/account/delete/")
    assert (User.objects.filter(username="Anne").exists(), SavedArmy.objects.exists()) == (False, False)
    assert "Player 1" in Client().get(played.url("chronicle/")).text
    assert kingdom_of(open_card(Client(), played, 1), played) == 1


def test_the_head_of_a_club_hands_it_over_before_he_goes(played, umpire, anne):
    assert "Hand it over" in sign_in(browser(umpire), page="/account/delete/").text
    assert User.objects.filter(pk=umpire.pk).exists()


def test_a_guest_who_becomes_a_member_is_offered_the_name_that_he_plays_under(played):
    phone = played.client(1)
    link = re.search(r'href="(/account/\?.*?)"', phone.get(played.url("play/")).text)[1]
    assert f'value="{played.state.players[1].name}"' in phone.get(link).text
