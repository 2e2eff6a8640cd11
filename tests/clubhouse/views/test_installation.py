import pytest
from django.contrib.auth.models import User
from django.test import Client

from club import people
from club.models import Invitation, Role
from tests.support.members import browser, member
from tests.support.people import PASSWORD, is_umpire, make_account, sign_in


@pytest.fixture
def club(umpire):
    return people.install_umpire(umpire)


@pytest.fixture
def anne(club):
    return member(club, "Anne")


@pytest.fixture
def owner(umpire):
    User.objects.filter(pk=umpire.pk).update(is_superuser=True)
    return browser(umpire)


def test_the_owner_passes_the_laptop_on_and_can_then_leave(club, umpire, owner, anne):
    reset = Invitation.objects.issue(resets=anne, issuer=umpire)
    owner.post("/installation/owner/", {"name": "anne", "password": PASSWORD})
    assert [each.get("/installation/").status_code for each in (owner, browser(anne))] == [403, 200]
    assert (is_umpire(owner), is_umpire(browser(anne))) == (True, True)
    assert make_account(Client(), reset).status_code == 404
    people.appoint(anne.memberships.get(), Role.HEAD)
    assert sign_in(owner, page="/account/delete/").status_code == 302


@pytest.mark.parametrize(
    ("name", "password"), [("Anne", ""), ("Anne", "a guess"), ("umpire", PASSWORD), ("Nobody", PASSWORD)]
)
def test_passing_it_on_takes_the_owners_password_and_another_members_name(
    umpire, owner, anne, name, password
):
    assert owner.post("/installation/owner/", {"name": name, "password": password}).status_code == 422
    assert list(User.objects.filter(is_superuser=True)) == [umpire]


def test_a_server_that_no_double_click_could_start_again_is_not_stopped(client, admin_user):
    client.force_login(admin_user)
    assert client.post("/installation/stop/").url == "/installation/"
    assert "/installation/stop/" not in client.get("/installation/").text
