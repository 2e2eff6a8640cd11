from io import StringIO

import pytest
from django.contrib.auth.models import User
from django.core.management import CommandError
from django.test import Client

from club import throttle
from tests.support.people import PASSWORD, command, is_umpire, phone, sign_in

pytestmark = pytest.mark.django_db


def reset_password(monkeypatch, typed, *name):
    monkeypatch.setattr("sys.stdin", StringIO(typed))
    return command("reset_password", *name)


def test_a_reset_password_works_at_once_and_signs_old_devices_out(client, umpire, monkeypatch):
    sign_in(old := Client())
    forgetful = phone()
    for _ in range(throttle.PER_BROWSER):
        sign_in(forgetful, password="was it this?")
    assert "umpire can now sign in" in reset_password(monkeypatch, "wax tablets\r\n")
    assert sign_in(forgetful, password="wax tablets").status_code == 302
    assert sign_in(client).status_code == 422
    assert not is_umpire(old)


def test_among_several_umpires_a_reset_needs_a_name(client, umpire, monkeypatch):
    User.objects.create_user("Éloïse", is_staff=True)
    for name in ([], ["nobody"]):
        with pytest.raises(CommandError, match="umpire, Éloïse"):
            reset_password(monkeypatch, "wax tablets", *name)
    reset_password(monkeypatch, "wax tablets", "éloïse")
    assert sign_in(client, "Éloïse", "wax tablets").status_code == 302


@pytest.mark.parametrize(("typed", "words"), [("", "No password"), ("short\n", "at least 8")])
def test_a_refused_reset_keeps_the_old_password(client, umpire, monkeypatch, typed, words):
    with pytest.raises(CommandError, match=words):
        reset_password(monkeypatch, typed)
    assert sign_in(client).status_code == 302


def test_a_reset_before_any_account_says_how_to_make_one(monkeypatch):
    with pytest.raises(CommandError, match="no umpire yet"):
        reset_password(monkeypatch, PASSWORD)
