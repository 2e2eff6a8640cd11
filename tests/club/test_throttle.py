"""Everyone here shares one address, as a room does behind its router, unless a test says otherwise."""

import pytest
from django.db.models import F
from django.test import Client, RequestFactory

from club import throttle
from club.models import Guess, Invitation
from tests.support.games import StoredGame
from tests.support.people import PASSWORD, is_umpire, make_account, phone, sign_in

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _small_allowances(monkeypatch):
    monkeypatch.setattr(throttle, "PER_ACCOUNT", 12)
    monkeypatch.setattr(throttle, "PER_ADDRESS", 20)


@pytest.fixture
def seat(umpire):
    return StoredGame(umpire).campaign.seats.first()


def guess_password(client):
    return sign_in(client, password="a guess").status_code


def type_code(client, code="AAAA-AAAA"):
    return client.post("/join/", {"code": code}).status_code


@pytest.mark.parametrize("guess", [guess_password, type_code])
def test_a_prankster_stops_only_his_own_phone(seat, guess):
    prankster = phone()
    assert [guess(prankster) for _ in range(30)] == [422] * 8 + [429] * 22
    assert sign_in(phone()).status_code == type_code(phone(), seat.code) == 302


def test_a_stopped_phone_is_refused_even_the_right_password_until_it_has_waited(umpire):
    prankster = phone()
    for _ in range(throttle.PER_BROWSER):
        guess_password(prankster)
    refused = sign_in(prankster)
    assert (refused.status_code, "Wait five minutes" in refused.text) == (429, True)
    Guess.objects.update(at=F("at") - throttle.WINDOW)
    assert sign_in(prankster).status_code == 302
    assert not Guess.objects.exists()


def test_a_clock_put_back_does_not_lengthen_the_wait(umpire):
    forgetful = phone()
    for _ in range(throttle.PER_BROWSER):
        guess_password(forgetful)
    Guess.objects.update(at=F("at") + 12 * throttle.WINDOW)
    assert sign_in(forgetful).status_code == 302


def test_right_answers_are_not_counted(seat):
    assert {type_code(phone(), seat.code) for _ in range(throttle.PER_ADDRESS + 1)} == {302}


def test_a_script_that_drops_its_cookies_is_stopped_and_the_room_plays_on(seat):
    sign_in(signed_out := phone())
    make_account(newcomer := phone(), Invitation.objects.issue(), "newcomer")
    sign_in(renamed := phone(), "newcomer")
    for client in (signed_out, newcomer):
        client.post("/logout/")
    type_code(player := phone(), seat.code)

    assert [type_code(phone()) for _ in range(22)] == [422] * 20 + [429] * 2
    assert type_code(phone("192.0.2.1")) == 422

    assert is_umpire(renamed)
    assert sign_in(signed_out).status_code == sign_in(newcomer, "newcomer").status_code == 302
    assert type_code(player, seat.code) == 302
    (latecomer := Client()).get(seat.link)
    assert latecomer.post("/join/seat/").url.endswith("/play/")
    renamed.post("/account/", {"username": "veteran", "present": PASSWORD})
    renamed.post("/logout/")
    assert sign_in(renamed, "veteran").status_code == 302


def test_guesses_at_one_account_add_up_across_addresses_but_spare_its_owner(umpire):
    sign_in(owner := phone())
    assert [guess_password(phone(f"192.0.2.{host}")) for host in range(14)] == [422] * 12 + [429] * 2
    assert sign_in(phone(), " UMPIRE", "a guess").status_code == 429
    assert sign_in(owner).status_code == 302


def test_a_seated_prankster_does_not_stop_a_neighbour_who_sat_down_in_the_same_second(seat, monkeypatch):
    monkeypatch.setattr("django.core.signing.TimestampSigner.timestamp", lambda signer: "1")
    prankster, neighbour = phone(), phone()
    assert type_code(prankster, seat.code) == type_code(neighbour, seat.code) == 302
    assert [type_code(prankster) for _ in range(9)][-1] == 429
    assert type_code(neighbour, seat.code) == 302


def test_holding_one_seat_gives_no_endless_tries_at_the_others(seat):
    phones = [phone() for _ in range(4)]
    for client in phones:
        type_code(client, seat.code)
    assert [type_code(client) for client in phones for _ in range(8)].count(422) == throttle.PER_ADDRESS


@pytest.mark.parametrize(
    ("one", "other", "same"),
    [
        ("2001:db8::1", "2001:db8::ffff:2", True),
        ("2001:db8::1", "2001:db8:0:1::1", False),
        ("::ffff:192.0.2.1", "192.0.2.1", True),
        ("::ffff:192.0.2.1", "::ffff:192.0.2.2", False),
    ],
)
def test_one_subscriber_counts_as_one_address(one, other, same):
    first, second = (throttle.address_of(RequestFactory().get("/", REMOTE_ADDR=at)) for at in (one, other))
    assert (first == second) is same
