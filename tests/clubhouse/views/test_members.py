import re

import pytest
from django.contrib.auth.models import User
from django.test import Client

from club import people
from club.models import Club, Role
from tests.support.games import StoredGame
from tests.support.members import about, browser, kingdom_of, member
from tests.support.people import is_umpire, make_account, phone, sign_in


@pytest.fixture
def club(umpire):
    return people.install_umpire(umpire)


@pytest.fixture
def hosted(settings):
    settings.PUBLIC_URL = "http://testserver"


def link_in(page):
    return re.search(r'value="http://testserver(/welcome/.*?)"', page.text)[1]


def roles(club):
    return {str(membership): membership.role for membership in club.memberships.all()}


@pytest.mark.parametrize(("invited", "role"), [("member", Role.MEMBER), ("umpire", Role.UMPIRE)])
def test_an_umpire_invites_by_a_link_that_works_once(club, umpire, client, invited, role):
    link = link_in(browser(umpire).post(f"/club/{club.key}/people/", {"invite": invited}))
    make_account(client, link, "Anne")
    assert (roles(club)["Anne"], is_umpire(client)) == (role, role == Role.UMPIRE)
    assert make_account(Client(), link, "Ben").status_code == 404


def test_a_laptop_has_one_club_and_a_hosted_site_one_for_each_of_the_owners_invitations(
    club, umpire, settings
):
    owner = User.objects.create_superuser("owner")
    assert people.clubs_umpired_by(owner) == [club]
    assert 'name="club"' not in browser(owner).get("/campaigns/new/").text
    settings.PUBLIC_URL = "http://testserver"
    desk = browser(umpire)
    desk.get(link_in(browser(owner).post("/installation/", {"invite": ""})))
    desk.post("/welcome/", {"as_member": "", "name": "Les Hoplites"})
    assert roles(Club.objects.get(name="Les Hoplites")) == {"umpire": Role.HEAD}
    assert 'name="club"' in desk.get("/campaigns/new/").text


def test_only_the_head_removes_an_umpire_whose_campaigns_and_invitations_then_fall(club, umpire):
    second, third = (member(club, name, Role.UMPIRE) for name in ("Second", "Third"))
    second.refresh_from_db()
    played = StoredGame(second, 2)
    link = link_in(browser(second).post(f"/club/{club.key}/people/", {"invite": "umpire"}))
    for actor, victim in ((third, second), (second, umpire)):
        assert about(actor, victim, club, "remove").status_code == 422
    about(umpire, second, club, "remove")
    assert [browser(user).get(played.url("umpire/")).status_code for user in (second, umpire)] == [404, 200]
    assert (is_umpire(browser(second)), make_account(Client(), link, "Mole").status_code) == (False, 404)


def test_a_removed_member_keeps_his_seat_and_his_old_card_does_not_bring_him_back(club, umpire):
    played, anne = StoredGame(umpire, 2), member(club, "Anne")
    seat = played.campaign.seats.get(number=1)
    seat.admit(anne)
    about(umpire, anne, club, "remove")
    browser(anne).post("/join/", {"code": seat.code})
    assert (kingdom_of(browser(anne), played), "Anne" in roles(club)) == (1, False)


def test_handing_the_club_over_is_asked_first_and_leaves_one_head(club, umpire):
    anne = member(club, "Anne")
    browser(umpire).post(f"/club/{club.key}/people/{anne.memberships.get().pk}/", {"do": "hand_over"})
    assert roles(club)["Anne"] == Role.MEMBER
    about(umpire, anne, club, "hand_over")
    assert roles(club) == {"Anne": Role.HEAD, "umpire": Role.UMPIRE}
    assert about(umpire, anne, club, "demote").status_code == 422


def test_a_reset_link_works_once_and_the_member_is_told_even_if_another_used_it(club, umpire):
    anne = member(club, "Anne")
    sign_in(her_phone := phone(), "Anne")
    link = link_in(about(umpire, anne, club, "reset"))
    assert "link made by umpire" in make_account(Client(), link, password="wax tablets").client.get("/").text
    assert make_account(Client(), link).status_code == 404
    assert her_phone.get("/account/").status_code == 302
    assert "link made by umpire" in sign_in(her_phone, "Anne").text
    assert "link made by" not in sign_in(phone(), "Anne").text


@pytest.mark.usefixtures("hosted")
def test_only_the_owner_resets_an_umpire_or_a_member_of_several_clubs_even_by_an_earlier_link(club, umpire):
    anne, second = member(club, "Anne"), member(club, "Second", Role.UMPIRE)
    earlier = link_in(about(umpire, anne, club, "reset"))
    people.enrol(anne, Club.objects.create())
    assert make_account(Client(), earlier).status_code == 404
    owner = browser(User.objects.create_superuser("owner"))
    for user in (anne, second):
        assert about(umpire, user, club, "reset").status_code == 422
        link = link_in(owner.post("/installation/", {"name": user.username.lower()}))
        make_account(Client(), link, password="wax tablets")
        assert sign_in(Client(), user.username, "wax tablets").status_code == 302
