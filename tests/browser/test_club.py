"""The club's pages, in French, on the narrowest phone."""

import pytest
from playwright.sync_api import expect

from club import people
from tests.support.browser import LAPTOP, assert_sound
from tests.support.members import member

pytestmark = pytest.mark.browser
LONG = "Marie-Bénédicte de La Rochefoucauld-Montmorency"


def test_a_guest_signs_up_by_the_link_and_is_led_to_the_game(visit, umpire):
    club = people.install_umpire(umpire)
    for number in range(12):
        member(club, f"{LONG} {number}")
    laptop = visit("/campaigns/new/", umpire, LAPTOP, "fr")
    for box in laptop.locator("[name=members]").all()[:7]:
        box.check()
    laptop.click("[name=share]")
    expect(laptop.get_by_role("alert")).to_contain_text("7 joueurs")
    with laptop.expect_navigation():
        laptop.select_option("[name=players]", "8")
    laptop.click("[name=share]")
    laptop.press(".share input", "Enter")

    phone = visit(laptop.url, locale="fr")
    assert_sound(phone)
    phone.check("[name=place]")
    phone.fill("[name=name]", "Gil")
    phone.press("[name=name]", "Enter")
    expect(phone.locator(".notice.success")).to_be_visible()
    laptop.click("a[href*='sign_up=']")
    laptop.locator("button.main").click()
    laptop.wait_for_url("**/seats/")
    phone.reload()
    assert phone.url.endswith("/play/")


def test_the_clubs_pages_are_sound(visit, django_user_model):
    owner = django_user_model.objects.create_superuser(LONG)
    address = f"/club/{people.install_umpire(owner).key}/"
    page = visit("/", owner, locale="fr")
    record = f"{address}members/{owner.memberships.get().pk}/"
    for path in (address, record, f"{address}people/", "/installation/backups/"):
        page.goto(path)
        assert_sound(page)
