import re

import pytest
from playwright.sync_api import expect

from tests.support.browser import assert_sound

pytestmark = pytest.mark.browser


def test_typing_two_words_gives_the_ruling_and_its_page(visit):
    page = visit("/rules/", locale="fr")
    page.get_by_role("searchbox").press_sequentially("esquive bord", delay=40)
    first = page.locator(".hit").first
    expect(first.locator(".best")).to_contain_text("n’est pas un obstacle")
    expect(first.locator(".folio")).to_have_text("p. 32")
    expect(first.locator(".best")).to_be_in_viewport()
    expect(page.get_by_role("searchbox")).to_be_focused()
    assert_sound(page)
    first.get_by_role("link", name="Esquive", exact=True).click()
    expect(page.locator(":target")).to_contain_text("bord de table")


def test_one_step_back_leaves_a_search(visit):
    page = visit("/rules/pursuit/")
    for words in ("hill", "river"):
        page.get_by_role("searchbox").fill(words)
        expect(page).to_have_url(re.compile(f"q={words}$"))
    page.go_back()
    expect(page.get_by_role("heading", level=1)).to_have_text("Pursuit")


def test_changing_language_keeps_the_search(visit):
    page = visit("/rules/")
    page.get_by_role("searchbox").fill("stakes")
    expect(page.locator("[name=next]")).to_have_value("/rules/search/?q=stakes")
    page.get_by_role("button", name="Français").click()
    expect(page.locator("mark").first).to_have_text("pieux")


def test_an_abbreviation_explains_itself_on_a_tap(visit):
    page = visit("/rules/zone-of-control/", locale="fr", has_touch=True)
    page.locator(".term").first.tap()
    expect(page.locator("#meaning")).to_contain_text("zone de contrôle")
    assert_sound(page)
    page.get_by_role("heading", level=1).tap()
    expect(page.locator("#meaning")).to_be_empty()


def test_a_look_up_answers_at_each_tap_and_asks_only_what_matters(visit):
    page = visit("/rules/look-up/general-fate/")
    page.get_by_role("radio", name="4").check()
    expect(page.locator(".verdict")).to_have_text("Not killed")
    expect(page.locator(".verdict")).to_be_in_viewport()
    page.get_by_label("He is included").check()
    expect(page.locator(".verdict")).to_have_text("Eliminated, no roll")
    expect(page.get_by_role("radio", name="4")).to_have_count(0)
    expect(page.get_by_label("He is included")).to_be_focused()


def test_a_look_up_out_of_reach_of_the_server_withdraws_its_answer(visit):
    page = visit("/rules/look-up/flank-march/")
    page.context.set_offline(True)
    page.get_by_role("radio", name="6").check()
    expect(page.locator(".verdict")).to_contain_text("did not answer")


def test_search_and_look_ups_work_without_javascript(visit):
    page = visit("/rules/", java_script_enabled=False)
    page.get_by_role("searchbox").fill("evade")
    page.get_by_role("button", name="Search").click()
    page.get_by_role("link", name="Evade distance").click()
    page.locator("#die-6").check()
    page.get_by_role("button", name="Show the answer").click()
    expect(page.locator(".verdict")).to_have_text("5 UD")


@pytest.mark.parametrize(
    "path",
    [
        "",
        "contacting-enemy/",
        "terrain-modifier/",
        "by/page/",
        "by/list/",
        "by/kind/change/",
        "by/troop/lh/",
        "by/chapter/shooting/",
        "glossary/",
        "look-up/evade/",
        "look-up/may-it-shoot/?moved=yes",
        "look-up/terrain-set-up/",
        "search/?q=pizza",
        "nowhere/",
    ],
)
def test_a_page_fits_a_small_phone_and_is_accessible(visit, path):
    assert_sound(visit(f"/rules/{path}", locale="fr"))
