"""Makes the README's pictures: python3 run.py test tests/browser/screenshots.py"""

from playwright.sync_api import expect

from tests.support.browser import WALL
from tests.support.installation import ROOT
from tests.support.moments import actor, moments

FOLDER = ROOT / "docs/screenshots"
KINGS = ["Pihhuniya", "Tushratta", "Pilliya", "Hammurabi", "Untash", "Gindibu"]
ON_THE_WALL = {"blocking": "fr", "countdown": "en"}
ON_A_PHONE = {"bids": "fr", "invading": "en", "deploying": "fr", "reporting": "en"}


def test_take_the_screenshots(visit, umpire):
    for moment, game in moments(umpire, KINGS):
        if language := ON_THE_WALL.get(moment):
            wall = visit(game.url("wall/"), size=WALL, locale=language)
            wall.get_by_role("button").click()
            shoot(wall, f"wall-{moment}")
        if language := ON_A_PHONE.get(moment):
            player = game.user(actor(game))
            phone = visit(game.url("play/"), player, (390, 800), locale=language, device_scale_factor=1.5)
            if moment == "invading":
                phone.get_by_role("radio", name="Hammurabi").check()
            shoot(phone, f"phone-{moment}")


def shoot(page, name):
    expect(page.locator("#headline")).to_be_visible()
    page.screenshot(path=FOLDER / f"{name}.png", animations="disabled")
    page.close()
