"""Whatever is deleted, a second tap leads where the first did."""

import pytest
from django.urls import reverse

from campaign.models import SignUp
from club import people
from scenarios import library
from tests.support.armies import saved_army
from tests.support.founding import FORM
from tests.support.games import StoredGame
from tests.support.members import browser, member


def an_army(umpire):
    army = saved_army(umpire, "Huns", "LH", ["LH"] * 11)
    return f"/armies/{army.pk}/delete/", {}


def a_scenario(umpire):
    return f"{library.save(umpire, library.default())}delete/", {}


def a_campaign(umpire):
    return StoredGame(umpire, 2).url("delete/"), {"name": "Spring day"}


def a_sign_up(umpire):
    browser(umpire).post("/campaigns/new/", FORM | {"share": "", "name": "Autumn"})
    return SignUp.objects.get().get_absolute_url(), {"cancel": ""}


def a_member(umpire):
    club = people.install_umpire(umpire)
    his = club.memberships.get(user=member(club, "Anne"))
    return reverse("clubhouse:member", args=[club.key, his.pk]), {"do": "remove", "confirmed": ""}


@pytest.mark.parametrize("make", [an_army, a_scenario, a_campaign, a_sign_up, a_member])
def test_a_second_tap_says_that_it_is_done_and_another_browser_finds_nothing(umpire, make):
    (address, data), laptop = make(umpire), browser(umpire)
    first, second = laptop.post(address, data), laptop.post(address, data, follow=True)
    assert second.redirect_chain == [(first.url, 302)]
    assert "already been deleted" in second.text
    assert browser(umpire).post(address, data).status_code == 404
