"""How a session ends."""

from datetime import timedelta

import pytest
from django.contrib.auth.models import User
from django.contrib.sessions.models import Session
from django.utils import timezone

from club.withheld import digest_of


def is_signed_in(client):
    return client.get("/account/").status_code == 200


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


def test_a_restored_session_opens_to_its_browser_and_not_to_its_digest(umpire, client):
    client.force_login(umpire)
    key = client.cookies["sessionid"].value
    Session.objects.update(session_key=digest_of(key))
    client.cookies["sessionid"] = digest_of(key)
    assert not is_signed_in(client)
    client.cookies["sessionid"] = key
    assert is_signed_in(client)
