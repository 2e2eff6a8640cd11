"""Who may act for a kingdom is one fact, and whose record it is another."""

import re
import time

import pytest
from django.contrib.auth.models import User
from django.test import Client
from django.utils.html import strip_tags

from campaign.access import Viewer
from campaign.journal.undo import undo_point
from campaign.rules import actions as a
from club import devices
from club.models import Contact, Invitation, Role
from clubhouse import honours
from clubhouse.honours import Score
from tests.support.armies import saved_army
from tests.support.games import StoredGame
from tests.support.members import answer, browser, kingdom_of, member, open_card
from tests.support.people import PASSWORD, make_account, sign_in
from tests.support.seasons import StoredSeason


@pytest.fixture
def played(umpire):
    return StoredGame(umpire, 2)


@pytest.fixture
def club(played):
    return played.campaign.club


@pytest.fixture
def anne(club):
    return member(club, "Anne")


def login_of(client):
    return User.objects.get(pk=client.session["_auth_user_id"])


def battles_of(user, played):
    return honours.records([played.reload().campaign])[user].battles


def signed_in(played):
    return Viewer(played.reload().campaign).signed_in


def device(name):
    sign_in(client := Client(), name)
    return client


def reissue(played, number, desk=None, **options):
    issues = played.campaign.seats.get(number=number).issues
    played.post(desk or played.client(), f"seats/{number}/", {"issues": issues, **options})


@pytest.fixture
def gaston(played):
    """A guest's phone. He has won a battle, told it and saved an army."""
    phone = open_card(Client(), played, 1)
    played.to_battles().fight(1)
    guest = login_of(phone)
    saved_army(guest, "Huns", "LH", ["LH"])
    guest.articles.create(campaign=played.campaign, turn=1, kind="account", text="We charged.")
    return phone


def by_password(phone, club):
    return sign_in(phone, member(club, "Anne").username)


def as_an_umpire(phone, club):
    return sign_in(phone, member(club, "Anne", Role.UMPIRE).username)


def by_a_reset_link(phone, club):
    return make_account(phone, Invitation.objects.issue(resets=member(club, "Anne")))


def by_an_invitation(phone, club):
    return make_account(phone, Invitation.objects.issue(club=club, role=Role.MEMBER), "Anne")


def possessions(played):
    anne = User.objects.get(username="Anne")
    return (
        kingdom_of(browser(anne), played),
        battles_of(anne, played).won,
        anne.armies.count(),
        anne.articles.count(),
    )


@pytest.mark.parametrize("way_in", [by_password, as_an_umpire, by_a_reset_link, by_an_invitation])
@pytest.mark.parametrize("word", ["yes", "no"])
def test_every_way_in_asks_and_nothing_passes_without_a_yes(played, club, gaston, way_in, word):
    page = gaston.get(way_in(gaston, club).url).text
    assert all(words in page for words in ("Is it you?", "Player 1", "Spring day", "Huns"))
    assert possessions(played) == (None, 0, 0, 0)
    for _twice in range(2):
        assert answer(gaston, word).url == "/"
    assert possessions(played) == ((1, 1, 1, 1) if word == "yes" else (None, 0, 0, 0))
    gaston.post("/logout/")
    assert kingdom_of(gaston, played) == (None if word == "yes" else 1)


def test_the_answer_leads_on_to_where_he_was_going(gaston, anne):
    question = sign_in(gaston, "Anne", page="/login/?next=/armies/").url
    assert gaston.post(question, {"answer": "no"}).url == "/armies/"


def test_a_phone_that_two_members_borrow_in_turn_still_goes_back_to_its_guest(played, club, gaston, anne):
    sign_in(gaston, "Anne")
    assert "Is it you?" in gaston.get(sign_in(gaston, member(club, "Ben").username).url).text
    gaston.post("/logout/")
    assert kingdom_of(gaston, played) == 1


def test_a_question_left_open_or_answered_no_cannot_be_answered_later(played, gaston, anne):
    sign_in(gaston, "Anne")
    session = gaston.session
    session[devices.ASKED_AT] = time.time() - devices.QUESTION_LASTS - 1
    session.save()
    assert answer(gaston, "yes").url == "/login/"
    sign_in(gaston, "Anne")
    answer(gaston, "no")
    answer(gaston, "yes")
    assert possessions(played) == (None, 0, 0, 0)


def test_a_yes_loses_no_army_no_address_and_no_sealed_sheet(umpire, anne):
    played = StoredSeason(umpire, 3).to_orders()
    phone = open_card(Client(), played, 1)
    for owner in (anne, login_of(phone)):
        saved_army(owner, "Huns", "LH", ["LH"])
    Contact.objects.create(user=login_of(phone), email="anne@club.test")
    played.file(phone, 1, {"bid-Ax": 7})
    sign_in(phone, "Anne")
    answer(phone, "yes")
    assert [army.name for army in anne.armies.all()] == ["Huns", "Huns 2"]
    assert Contact.objects.get(user=anne).email == "anne@club.test"
    assert "You bid 7 talents" in " ".join(strip_tags(phone.get(played.url("orders/")).text).split())


def test_a_member_is_warned_that_a_yes_gives_up_his_own_kingdom(played, gaston, anne):
    played.campaign.seats.get(number=2).admit(anne)
    assert "You play Player 2" in gaston.get(sign_in(gaston, "Anne").url).text


@pytest.mark.parametrize(
    ("button", "expected"), [("mine", (1, 1, 1, 0)), ("", (1, 0, 0, 0)), ("borrowed", (None, 0, 0, 0))]
)
def test_a_member_who_types_a_guests_card_is_asked(played, gaston, anne, button, expected):
    phone = browser(anne)
    page = phone.post("/join/", {"code": played.campaign.seats.get(number=1).code}, follow=True)
    assert ("Is it you?" in page.text, possessions(played)) == (True, (None, 0, 0, 0))
    phone.post("/join/seat/", {button: ""})
    assert (possessions(played), kingdom_of(phone, played), kingdom_of(gaston, played)) == (expected, 1, 1)


def test_an_umpire_who_takes_up_a_guests_kingdom_is_asked(played, gaston, umpire):
    assert "Is it you?" in played.post(played.client(), "seats/1/", {"own": ""}, follow=True).text
    assert battles_of(umpire, played) == Score()


def test_a_guest_who_sets_a_password_on_his_second_phone_has_his_results(played, gaston):
    sign_in(open_card(Client(), played, 1), "Gaston", page="/account/")
    assert battles_of(User.objects.get(username="Gaston"), played) == Score(won=1)


@pytest.fixture
def her_phone(played, anne):
    """Anne has won a battle."""
    phone = open_card(device("Anne"), played, 1)
    played.to_battles().fight(1)
    return phone


def test_a_record_survives_a_reissue_whoever_takes_the_new_card(played, club, anne, her_phone):
    reissue(played, 1)
    ben = device(member(club, "Ben").username)
    ben.get(played.campaign.seats.get(number=1).link)
    ben.post("/join/seat/", {"mine": ""})
    assert (kingdom_of(ben, played), battles_of(login_of(ben), played)) == (1, Score())
    assert her_phone.get("/account/data/").json()["battles"]["won"] == 1


def test_a_record_survives_substituting_elsewhere_and_the_seat_given_up_gets_a_slip(played, anne, her_phone):
    played.post(played.client(), "umpire/substitute/2/", {"name": "Anne again"})
    her_phone.get(played.campaign.seats.get(number=2).link)
    her_phone.post("/join/seat/")
    assert (kingdom_of(her_phone, played), battles_of(anne, played)) == (2, Score(won=1))
    assert played.client().get(played.url("play/")).context["player_page"].phoneless == [1]
    assert her_phone.get(played.url("story/1/1/against/2/")).status_code == 200


def test_a_card_taken_by_mistake_leaves_no_record(played, anne):
    for number in (2, 1):
        (phone := browser(anne)).get(played.campaign.seats.get(number=number).link)
        phone.post("/join/seat/")
    assert [reign.name for reign in honours.records([played.campaign])[anne].reigns] == ["Player 1"]


def test_the_umpire_can_give_a_record_to_a_member_who_now_plays_another_kingdom(played, anne, her_phone):
    played.post(played.client(), "seats/2/", {"tie": "", "reign-0": anne.pk})
    assert (kingdom_of(her_phone, played), battles_of(anne, played)) == (1, Score(won=1, lost=1))


def test_a_reissue_keeps_a_lost_phone_out_once_its_member_has_the_new_card(played, umpire, anne, her_phone):
    open_card(her_phone, second := StoredGame(umpire, 2), 2)
    tablet = device("Anne")
    reissue(played, 1)
    open_card(tablet, played, 1)
    assert [kingdom_of(each, played) for each in (her_phone, tablet, device("Anne"))] == [None, 1, 1]
    assert kingdom_of(her_phone, second) == 2
    her_phone.get(played.campaign.seats.get(number=2).link)
    assert her_phone.post("/join/seat/").url == "/login/"
    assert [kingdom_of(each, played) for each in (her_phone, tablet)] == [None, 1]
    sign_in(her_phone, "Anne")
    assert kingdom_of(her_phone, played) == 1


def test_an_umpires_lost_phone_can_neither_play_nor_read_the_new_card(played, umpire):
    lost, desk = open_card(played.client(), played, 1), played.client()
    reissue(played, 1, desk)
    assert [each.get(played.url("seats/1/")).status_code for each in (lost, desk)] == [302, 200]


def test_a_seat_is_signed_in_only_while_a_device_can_play_it(played, anne):
    sam = Client()
    open_card(phone := device("Anne"), played, 1)
    played.post(played.client(), "umpire/substitute/1/", {"name": "Sam"})
    assert signed_in(played) == set()
    played.write(lambda writer: writer.rewind(a.Rewind(undo_point(writer.campaign))))
    open_card(sam, played, 2)
    assert signed_in(played) == {1, 2}
    sam.post("/logout/")
    phone.post("/account/delete/", {"password": PASSWORD})
    assert signed_in(played) == set()


@pytest.mark.parametrize("way_back", ["signing in", "a new account", "a new card", "another campaign"])
def test_a_removed_member_comes_back_by_invitation_alone(played, umpire, club, anne, her_phone, way_back):
    page = f"/club/{club.key}/people/{anne.memberships.get().pk}/"
    played.client().post(page, {"do": "remove", "confirmed": ""})
    if way_back == "signing in":
        sign_in(phone := open_card(Client(), played, 1), "Anne")
        answer(phone, "yes")
    elif way_back == "a new account":
        sign_in(phone := open_card(Client(), played, 1), "Annie", page="/account/")
    elif way_back == "a new card":
        reissue(played, 1)
        phone = open_card(her_phone, played, 1)
    else:
        phone = open_card(her_phone, StoredGame(umpire, 2), 1)
    assert (kingdom_of(phone, played), phone.get(f"/club/{club.key}/").status_code) == (1, 404)
    phone.get(Invitation.objects.issue(club=club, role=Role.MEMBER))
    phone.post("/welcome/", {"as_member": ""})
    assert phone.get(f"/club/{club.key}/").status_code == 200


@pytest.mark.parametrize("way_out", ["/logout/", "/join/seat/"])
def test_a_member_who_signs_out_of_his_last_device_gets_a_slip(played, anne, way_out):
    phone, tablet = open_card(device("Anne"), played, 1), device("Anne")
    tablet.post("/logout/")
    assert 1 in signed_in(played)
    phone.get(played.campaign.seats.get(number=2).link)
    phone.post(way_out, {"borrowed": ""})
    assert 1 not in signed_in(played)
    device("Anne")
    assert 1 in signed_in(played)


def test_a_device_that_a_new_password_signed_out_is_no_device(played, anne):
    open_card(device("Anne"), played, 1)
    make_account(borrowed := Client(), Invitation.objects.issue(resets=anne))
    borrowed.post("/logout/")
    assert signed_in(played) == set()


def test_an_old_seat_page_changes_only_the_reigns_that_the_umpire_changed(played, club, anne):
    played.to_battles().fight(1).post(desk := played.client(), "umpire/substitute/1/", {"name": "Sam"})
    drawn = dict(
        re.findall(r'name="(initial-reign-\d)"(?: value="(\d+)")?', desk.get(played.url("seats/1/")).text)
    )
    open_card(browser(sam := member(club, "Sam")), played, 1)
    played.post(desk, "seats/1/", {"tie": "", "reign-0": anne.pk, "reign-1": "", **drawn})
    seat = played.campaign.seats.get(number=1)
    assert (seat.member(0), seat.member(1)) == (anne, sam)
    played.post(desk, "seats/1/", {"tie": "", "reign-0": "", "initial-reign-0": anne.pk})
    assert (seat.member(0), seat.member(1)) == (None, sam)
