"""Every moment of the day, in French with long names, on each kind of screen and on paper."""

import re

import pytest
from playwright.sync_api import expect

from campaign.rules import actions as a
from tests.support.browser import LAPTOP, PHONE, WALL, assert_sound, sign_in
from tests.support.games import StoredGame
from tests.support.hands import follow
from tests.support.moments import LONG_NAMES, actor, moments

pytestmark = pytest.mark.browser
PAGES = "kingdoms/ chronicle/ ledger/ rules/ rules/?q=general story/ position/ sheets/ board/0/0/ battle/1/1/ seats/ seats/1/ seats/cards/ umpire/ umpire/join/ umpire/bases/1/ umpires/ undo/ delete/"
SMALL_TARGETS = """() => [...document.querySelectorAll("#desk :is(button, summary, label:has(input)), nav a")]
    .filter(e => e.checkVisibility() && e.getBoundingClientRect().height < 43.5).map(e => e.outerHTML)"""


END_OF_THE_TASK = """() => Math.max(...[...document.querySelectorAll("#banner, #desk form, .ready #slip")]
    .filter(e => e.checkVisibility()).map(e => e.getBoundingClientRect().bottom + scrollY))"""


def names(count):
    return [*LONG_NAMES, *(f"Joueuse numéro {number}" for number in range(7, 25))][:count]


def test_every_moment_is_sound_on_a_small_phone(visit, umpire):
    phone = visit("/", size=PHONE, locale="fr")
    for _, game in moments(umpire, names(5)):
        sign_in(phone.context, game.user(actor(game)))
        phone.goto(game.url("play/"))
        expect(phone.locator("#desk")).to_be_attached()
        assert_sound(phone)
        assert phone.evaluate(SMALL_TARGETS) == []


@pytest.mark.parametrize(("page", "size"), [("play/", LAPTOP), ("wall/", WALL)])
def test_every_moment_is_sound_on_a_screen_that_follows_the_day_by_itself(visit, umpire, page, size):
    screen = None
    for _, game in moments(umpire):
        screen = screen or visit(game.url(page), umpire, size, locale="fr")
        follow(screen, game)
        assert_sound(screen)


@pytest.mark.parametrize("size", [PHONE, LAPTOP])
def test_every_other_page_is_sound(visit, umpire, size):
    game = next(game for moment, game in moments(umpire) if moment == "settled")
    page = visit("/", umpire, size, locale="fr")
    own = [game.url(page) for page in ("", *PAGES.split())]
    for address in (
        *own,
        "/",
        "/campaigns/new/",
        "/campaigns/upload/",
        "/help/",
        "/join/",
        "/login/",
        "/account/",
        "/nowhere",
    ):
        page.goto(address)
        assert_sound(page)


@pytest.mark.parametrize("players", [6, 12])
def test_a_players_task_ends_within_a_screen_and_a_half_of_a_phone(visit, umpire, players):
    phone = visit("/", size=(360, 640), locale="fr")
    for moment, game in moments(umpire, names(players)):
        sign_in(phone.context, game.user(actor(game)))
        phone.goto(game.url("play/"))
        expect(phone.get_by_text(game.state.name)).to_be_in_viewport()
        assert 0 < phone.evaluate(END_OF_THE_TASK) <= 960, moment
        assert phone.locator(".tracks").count() <= 1, moment


def test_the_umpires_five_tabs_hold_on_one_line_of_the_smallest_phone(visit, umpire):
    phone = visit(StoredGame(umpire, 2).url("seats/"), umpire, locale="fr")
    tabs = phone.locator(".tabs a")
    expect(tabs).to_have_text(["Jouer", "Carte", "Historique", "Règles", "Arbitre"])
    expect(phone.locator(".tabs [aria-current]")).to_have_text("Arbitre")
    boxes = [tab.bounding_box() for tab in tabs.all()]
    assert len({box["y"] for box in boxes}) == 1
    assert 0 <= boxes[0]["x"] < boxes[-1]["x"] + boxes[-1]["width"] <= PHONE[0] + 0.5


def test_the_log_is_filtered_as_soon_as_a_kingdom_is_chosen(visit, umpire):
    game = StoredGame(umpire, 4).to_battles().fight(1, 3)
    phone = visit(game.url("play/"), game.user(1))
    phone.get_by_role("link", name="History").click()
    phone.get_by_role("link", name="The log").click()
    phone.get_by_label("Kingdom").select_option(label="Player 3")
    expect(phone.locator(".sum")).to_contain_text("Pillage: half of 20, rounded up")


def sheets_of_paper(page):
    return len(re.findall(rb"/Type\s*/Page\b", page.pdf(prefer_css_page_size=True)))


@pytest.mark.parametrize("players", [6, 10, 24])
def test_the_whole_position_prints_on_one_page(visit, umpire, players):
    game = next(game for moment, game in moments(umpire, names(players)) if moment == "drawing")
    assert sheets_of_paper(visit(game.url("position/"), umpire, LAPTOP, locale="fr")) == 1


def test_six_seat_cards_print_on_one_page_and_six_army_sheets_on_three(visit, umpire):
    game = StoredGame(umpire, names=LONG_NAMES).do(a.Invest(1))
    assert sheets_of_paper(visit(game.url("seats/cards/"), umpire, LAPTOP, locale="fr")) == 1
    assert sheets_of_paper(visit(game.url("sheets/"), umpire, LAPTOP, locale="fr")) == 3
