from django.contrib.sessions.models import Session

from club.withheld import digest_of
from tests.support.people import is_signed_in


def test_a_restored_session_opens_to_its_browser_and_not_to_its_digest(umpire, client):
    client.force_login(umpire)
    key = client.cookies["sessionid"].value
    Session.objects.update(session_key=digest_of(key))
    client.cookies["sessionid"] = digest_of(key)
    assert not is_signed_in(client)
    client.cookies["sessionid"] = key
    assert is_signed_in(client)
