import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_sound
from tests.support.games import StoredGame
from tests.support.members import member
from tests.support.people import PASSWORD

pytestmark = pytest.mark.browser


def test_a_member_borrows_a_guests_phone_and_gives_it_back(visit, umpire):
    played = StoredGame(umpire, names=["Gaston de Foix-Béarn le Jeune", "Anne"])
    anne = member(played.campaign.club, "Anne-Charlotte de Lorraine")
    played.campaign.seats.get(number=2).admit(anne)
    phone = visit("/login/", played.user(1), (360, 640), "fr")
    phone.fill("[name=username]", anne.username)
    phone.fill("[name=password]", PASSWORD)
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("heading")).to_contain_text("Est-ce vous")
    assert_sound(phone)
    phone.get_by_role("button", name="Non").click()
    phone.goto(played.campaign.seats.get(number=1).link)
    assert_sound(phone)
    phone.get_by_role("button", name="Déconnecter Anne").click()
    expect(phone.locator("p.me")).to_contain_text("Gaston")
