"""A turn, the wall and the map editor in Safari's engine and in Firefox, in French. `.ci/platforms` runs them."""

from contextlib import ExitStack

import pytest
from django.test import Client

from campaign.journal.projections import differences
from campaign.rules import actions as a
from scenarios import library
from scenarios.models import SavedScenario
from scenarios.terrain import features, read_plan
from tests.support.browser import LAPTOP, WALL
from tests.support.games import StoredGame
from tests.support.moments import moments
from tests.support.scenarios import COPY, board, places
from tests.support.wall import MEASURE
from tests.support.webdriver import Screen, firefox, webkit

NARROW = (500, 700)  # A desktop browser's window goes no narrower.
UNSEEN = "rgba(0, 0, 0, 0)"
# As a browser that is too old for :has() does.
FORGET_HAS = """const sheets = [...document.styleSheets];
for (const sheet of sheets) {
    for (const [place, rule] of [...[...sheet.cssRules].entries()].reverse()) {
        if (rule.styleSheet) sheets.push(rule.styleSheet);
        if (rule.selectorText?.includes(":has(")) sheet.deleteRule(place);
    }
}"""
END_ANIMATIONS = """for (const each of document.getAnimations()) {
    if (isFinite(each.effect.getComputedTiming().endTime)) each.finish();
}"""


@pytest.fixture(params=[webkit, firefox])
def visit(request, live_server):
    """Open a page in a browser of its own. An error in a script fails the test."""
    screens = []

    def open_page(path, user=None, size=NARROW):
        screen = Screen(stack.enter_context(request.param()), live_server.url)
        screens.append(screen)
        screen.open("/help/").resize(*size)
        screen.driver.add_cookie({"name": "django_language", "value": "fr"})
        if user:
            (client := Client()).force_login(user)
            screen.driver.add_cookie({"name": "sessionid", "value": client.cookies["sessionid"].value})
        return screen.open(path)

    with ExitStack() as stack:
        yield open_page
        assert [screen.run("return sessionStorage.faults") for screen in screens] == [None] * len(screens)


def test_a_player_and_the_umpire_play_a_whole_turn(visit, umpire):
    game = StoredGame(umpire, 3).do(a.Invest(3))
    phone, desk = visit("/"), visit(game.url("play/"), umpire, LAPTOP)
    phone.type("[name=code]", game.campaign.seats.get(number=1).code.lower())
    phone.click("form:has([name=code]) button")
    phone.find("form.invest")
    phone.open(game.url("play/"))

    phone.click(".stepper:has([name=economy]) [data-step='1']")
    desk.follow(game).press("#proxy-2 form.invest button:not([data-step])")
    assert phone.follow(game).find("[name=economy]").get_property("value") == "1"  # It outlives the redraw.
    phone.press("form.invest button:not([data-step])")
    for screen, die in ((phone, 4), (desk, 1)):
        screen.follow(game).click(f"form.roll .faces [value='{die}']")
        screen.press("form.roll button")

    phone.follow(game.reload().do(a.Bid(3))).type("[name=lot-Ax]", "3")
    assert phone.find("[data-budget]").text == "16"
    phone.press("form.bid .buttons button")
    desk.follow(game).click("#proxy-2 summary")
    desk.type("#proxy-2 [name=lot-Ax]", "2")
    assert desk.style("#proxy-2 [name=lot-Ax]", "color") == UNSEEN
    desk.click("#proxy-2 .unmask")
    assert desk.style("#proxy-2 [name=lot-Ax]", "color") != UNSEEN
    desk.run(FORGET_HAS)
    assert desk.style("#proxy-2 [name=lot-Ax]", "color") == UNSEEN
    desk.press("#proxy-2 form.bid .buttons button")
    desk.open(game.url("play/"))
    game.reload().do(a.Roll(3, (1,)))
    for screen, die in ((phone, 6), (desk, 2)):
        screen.follow(game).click(f"form.roll .faces [value='{die}']")
        screen.press("form.roll button")

    phone.follow(game).point_at("form.invade .tile[data-control]", "Player 2")
    phone.find("[name=target][value='2']:checked")
    phone.press("form.invade button")
    desk.follow(game).press("#start-all button")
    started = phone.follow(game).find(".clock").text
    phone.until(lambda: phone.find(".clock").text != started, "The clock stands still")
    phone.press("form.finish button")
    phone.click("[name=winner][value='1']")
    phone.click("[name=lost-1][value='2Ps']")
    phone.press("form.report button.main")
    desk.follow(game).press("form.close_battles button")
    phone.follow(game).click("form.buy_back [value='2Ps']")
    phone.press("form.buy_back button")
    desk.follow(game).press("form.next_turn button")

    assert "Tour 2" in " ".join(phone.follow(game).find("#banner").text.split())
    assert (game.gold(), differences(game.campaign)) == ([20 - 1 - 3 + 10 - 3, 10, 20], [])


def test_the_wall_is_filled_and_readable_all_day(visit, umpire, tmp_path):
    wall, faults = None, {}

    def measure(moment, game):
        wall.follow(game).run(END_ANIMATIONS)
        if found := wall.run(f"const measure = {MEASURE}\nreturn measure(18)"):
            faults[moment] = found
            wall.driver.save_screenshot(str(tmp_path / f"{moment}.png"))

    for moment, game in moments(umpire):
        wall = wall or visit(game.url("wall/"), size=WALL)
        measure(moment, game)
        if moment == "settled":
            break
    measure("podium", game.do(a.End()))
    assert faults == {}, f"Pictures are in {tmp_path}"


def test_boards_are_added_dragged_and_painted_in_the_map_editor(visit, umpire):
    page = visit(COPY, umpire, (1280, 1000))

    def vacancy(row, column):
        return f'#map .vacant[data-row="{row}"][data-column="{column}"]'

    def square(name):
        return f'#board-squares [aria-label^="{name}"]'

    page.drag(page.centred("#map .tile", "Levant"), page.find(vacancy(2, 2)))
    page.click("#board-remove")
    page.click("#undo")
    page.click(vacancy(0, 3))
    page.type("#board-name", "Élam <i>")
    page.select("#board-preset", "Terrain dégagé")
    page.click("[name=brush][value=river]")
    page.drag(page.centred(square("B1")), page.find(square("B6")))
    page.click("[name=brush][value=woods]")
    for name in ("E2", "F5", "F2", "F5"):
        page.click(square(name))
    page.find("#board-drawing:has(use[href='#t-tree'])")
    page.click("#save")
    page.find(".notice.success")

    scenario = SavedScenario.objects.get().scenario
    [added] = places(scenario).keys() - places(library.default()).keys()
    assert places(scenario) == places(library.default()) | {"levant": (2, 2), added: (0, 3)}
    assert board(scenario, added).name == "Élam <i>"
    assert set(features(board(scenario, added).terrain)) == set(
        features(read_plan("river B1:B6, woods E2:F2"))
    )
