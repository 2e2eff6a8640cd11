from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import timedelta
from threading import Barrier

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.db import connection
from django.db.models import F
from django.test import Client
from django.utils import timezone

from club.models import INVITATION_LIFE, LIFE_AT_THE_MACHINE, Invitation
from tests.support.games import StoredGame
from tests.support.people import PASSWORD, command, is_signed_in, is_umpire, make_account, phone, sign_in


@pytest.fixture
def link():
    return Invitation.objects.issue(first=True)


@pytest.mark.django_db
def test_the_first_link_makes_the_owner_and_signs_him_in(client, link):
    assert client.get(link).url == "/welcome/"
    assert make_account(client, link, "  Éloïse ").url == "/"
    assert is_umpire(client)
    assert list(User.objects.values_list("username", "is_superuser")) == [("Éloïse", True)]


@pytest.mark.django_db
def test_nobody_else_on_the_wifi_can_claim_the_first_account(link):
    secret = link.split("/")[-2]
    for guess in ("/welcome/", "/welcome/first/", f"/welcome/{secret[:-1]}/", f"/welcome/{secret}x/"):
        assert make_account(Client(), guess).status_code == 404
    assert make_account(Client(), f"/welcome/{Invitation.objects.get().digest}/").status_code == 404
    for page in ("/", "/login/", "/join/", "/help/", "/welcome/"):
        assert secret not in Client().get(page).text
    assert not User.objects.exists()


@pytest.mark.django_db
def test_looking_at_a_link_neither_uses_it_up_nor_stores_it(client, link):
    assert Client().get(link, follow=True).status_code == 200
    stored = [*Invitation.objects.values(), *(session.get_decoded() for session in Session.objects.all())]
    assert link.split("/")[-2] not in str(stored)
    assert make_account(client, link).status_code == 302


@pytest.mark.django_db
def test_a_link_works_once_even_for_someone_who_has_the_form_open(client, link):
    (late := Client()).get(link)
    make_account(client, link)
    refused = sign_in(late, "intruder", page="/welcome/")
    assert (refused.status_code, "has been used" in refused.text) == (404, True)
    assert User.objects.count() == 1


@pytest.mark.django_db
def test_the_owners_link_voids_those_of_earlier_starts_and_no_invitation(client, link):
    invitation = Invitation.objects.issue()
    make_account(client, Invitation.objects.issue(first=True))
    assert make_account(Client(), link, "intruder").status_code == 404
    assert make_account(Client(), invitation, "guest").status_code == 302


@pytest.mark.django_db
def test_a_link_expires(client, link):
    Invitation.objects.update(issued_at=F("issued_at") - INVITATION_LIFE)
    assert make_account(client, link).status_code == 404


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("name", "password", "words"),
    [
        ("guest", "short", "at least 8 characters"),
        ("guest", "p" * 201, "at most 200"),
        ("  ", PASSWORD, "required"),
        ("g" * 81, PASSWORD, "at most 80"),
        ("gu\0est", PASSWORD, "Null characters"),
        ("UMPIRE", PASSWORD, "taken"),
        ("Seat:abc:1", PASSWORD, "taken"),
    ],
)
def test_a_refused_account_says_why_and_keeps_the_link(client, umpire, link, name, password, words):
    refused = make_account(client, link, name, password)
    assert (refused.status_code, words in refused.text) == (422, True)
    assert make_account(client, link, "guest").status_code == 302


@pytest.mark.django_db
def test_an_invited_umpire_sees_only_his_own_campaigns(client, umpire, settings):
    settings.PUBLIC_URL = "https://kudurru.example.org"
    game = StoredGame(umpire)
    site, _, path = command("invite").partition(".org")
    make_account(client, path, "guest")
    assert site == "https://kudurru.example"
    assert is_umpire(client)
    assert not User.objects.get(username="guest").is_superuser
    assert game.campaign.key not in client.get("/").text
    assert client.get(game.url("seats/")).status_code in (403, 404)


@pytest.mark.django_db
def test_an_invitation_on_a_laptop_names_its_port():
    assert ":8123/welcome/" in command("invite", "--port=8123", "--owner")
    assert Invitation.objects.get().first


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("name", "typed"), [("éloïse", " Éloïse "), ("Éloïse", "E\u0301loi\u0308se"), ("Саргон", "саргон")]
)
def test_a_name_signs_in_however_a_phone_spells_it(client, link, name, typed):
    make_account(Client(), link, name)
    assert sign_in(client, typed).status_code == 302
    assert is_umpire(client)


@pytest.mark.django_db
@pytest.mark.parametrize("name", ["umpire", "nobody"])
def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(client, umpire, name):
    refused = sign_in(client, name, "wax tablets")
    assert (refused.status_code, "do not match" in refused.text) == (422, True)
    assert f'value="{name}"' in refused.text
    assert "wax tablets" not in refused.text
    assert not is_umpire(client)


@pytest.mark.django_db
@pytest.mark.parametrize("typed", ["", "\0", "ﷺ" * 100_000, "<script>"], ids=len)
def test_nonsense_at_sign_in_is_refused(client, umpire, typed):
    refused = sign_in(client, typed, typed)
    assert (refused.status_code, "<script>" in refused.text) == (422, False)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("wanted", "reached"),
    [
        ("/armies/", "/armies/"),
        ("https://example.org/", "/"),
        ("//example.org/", "/"),
        ("/%5Cexample.org/", "/"),
        ("logout", "/"),
    ],
)
def test_signing_in_leads_only_to_a_page_of_this_site(client, umpire, wanted, reached):
    assert sign_in(client, page=f"/login/?next={wanted}").url == reached


@pytest.mark.django_db
def test_a_link_cannot_sign_someone_out(client, umpire):
    sign_in(client)
    assert client.get("/logout/").status_code == 405
    assert is_umpire(client)
    client.post("/logout/")
    assert not is_umpire(client)


@pytest.mark.django_db
def test_a_new_password_signs_out_every_device_but_this_one(client, umpire):
    sign_in(client)
    sign_in(other := Client())
    client.post("/account/", {"username": "Umpire", "present": PASSWORD, "password": "wax tablets"})
    assert (is_umpire(client), is_umpire(other)) == (True, False)
    assert sign_in(other, password="wax tablets").status_code == 302


@pytest.mark.django_db
def test_a_player_with_a_password_comes_back_to_his_seat_and_is_no_umpire(client, umpire):
    game = StoredGame(umpire)
    assert sign_in(game.client(2), "Hatti", page="/account/").status_code == 302
    sign_in(client, "hatti")
    assert game.url("play/") in client.get("/").text
    assert not is_umpire(client)


@pytest.mark.django_db
@pytest.mark.django_db(transaction=True)
def test_of_those_who_take_one_name_at_once_one_gets_it_and_the_others_are_told():
    names = ["Éloïse", "Éloïse", "éloïse", "ÉLOÏSE"] * 2
    phones, together = [phone() for _ in names], Barrier(len(names))
    for number, client in enumerate(phones[:4]):
        client.force_login(User.objects.create_user(f"player {number}"))
    for client in phones[4:]:
        client.get(Invitation.objects.issue())

    def take(client, name, page):
        with closing(connection):
            connection.ensure_connection()
            together.wait()
            return sign_in(client, name, page=page).status_code

    with ThreadPoolExecutor(len(names)) as pool:
        statuses = pool.map(take, phones, names, ["/account/"] * 4 + ["/welcome/"] * 4)
    assert sorted(statuses) == [302] + [422] * 7


@pytest.mark.django_db
def test_signing_in_clears_the_sessions_that_have_expired_and_no_other(umpire):
    sign_in(staying := phone())
    Session.objects.create(session_key="last year", expire_date=timezone.now())
    sign_in(phone())
    assert (Session.objects.count(), is_umpire(staying)) == (2, True)


def test_the_owners_link_soon_expires(client, umpire, monkeypatch):
    link = Invitation.objects.issue_at_the_machine(umpire)
    assert client.get(link, follow=True).status_code == 200
    later = timezone.now() + LIFE_AT_THE_MACHINE
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert client.post("/welcome/", {"password": "wax tablets"}).status_code == 404


@pytest.mark.parametrize(
    "end",
    [
        lambda: Session.objects.update(expire_date=timezone.now() - timedelta(seconds=1)),
        lambda: Session.objects.all().delete(),
        lambda: User.objects.update(is_active=False),
        lambda: User.objects.update(password="another"),
    ],
)
def test_a_session_ends_at_the_very_next_page(umpire, client, end):
    client.force_login(umpire)
    assert is_signed_in(client)
    end()
    assert not is_signed_in(client)
