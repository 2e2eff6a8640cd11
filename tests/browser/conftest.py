"""Real Chromium, reaching a real server as a phone does: over plain http, and not as localhost."""

import os
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT, AxeResults
from django.test import Client
from playwright.sync_api import expect, sync_playwright

from tests.conftest import missing

HOST = "club.test"
PHONE, LAPTOP, WALL = (320, 640), (1280, 800), (1280, 720)
PATIENCE = 60_000 if os.environ.get("CI") else 10_000  # Milliseconds. Speed is for the benchmarks.
CHROMIUMS = (
    "chromium-headless-shell",  # The same engine, with no toolbar to build for each window.
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
)
# Only the violations cross to Python: the list of what passed is long, and slow to hand over.
VIOLATIONS = """async () => {
    const {violations} = await axe.run({reporter: "no-passes"});
    return {violations};
}"""
MISSED_BY_A_TAP = Path(__file__).with_name("missed_by_a_tap.js").read_text()


def launch(playwright):
    path = next(filter(None, map(shutil.which, CHROMIUMS)), None)
    if path is None:
        missing("Install Chromium or Chrome to run the browser tests (Debian: apt install chromium).")
    flags = [f"--host-resolver-rules=MAP {HOST} 127.0.0.1, MAP * ~NOTFOUND", "--no-proxy-server"]
    return playwright.chromium.launch(executable_path=path, args=flags)


@pytest.fixture(scope="package")
def chromium():
    expect.set_options(timeout=PATIENCE)
    with sync_playwright() as playwright:
        browser = launch(playwright)
        yield browser
        browser.close()


def sign_in(context, user):
    client = Client()
    client.force_login(user)
    session = client.cookies["sessionid"].value
    context.add_cookies([{"name": "sessionid", "value": session, "domain": HOST, "path": "/"}])


@pytest.fixture
def visit(chromium, live_server):
    """Open a page in a browser of its own. A console error or a request to another host fails the test."""
    site = f"http://{HOST}:{urlsplit(live_server.url).port}"
    contexts, faults = [], []

    def note_console(message):
        # Refusals and lost connections are replies that tests provoke on purpose.
        provoked = ("status of 4", "Response Status Error Code 4", "ERR_INTERNET_DISCONNECTED", "htmx:")
        if message.type == "error" and not any(text in message.text for text in provoked):
            faults.append(message.text)

    def note_response(response):
        if response.status == 404 and response.request.resource_type != "document":
            faults.append(f"missing: {response.url}")

    def open_page(path, user=None, size=PHONE, locale="en", **options):
        context = chromium.new_context(
            base_url=site, viewport={"width": size[0], "height": size[1]}, locale=locale, **options
        )
        context.set_default_timeout(PATIENCE)
        contexts.append(context)
        if user:
            sign_in(context, user)
        page = context.new_page()
        page.on("console", note_console)
        page.on("response", note_response)
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("request", lambda sent: sent.url.startswith(site) or faults.append(sent.url))
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


def assert_sound(page):
    """No sideways scroll, no accessibility violation in either colour scheme, and no control under another."""
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth"), page.url
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE_SCRIPT)
    for scheme in ("dark", "light"):
        page.emulate_media(color_scheme=scheme, reduced_motion="reduce")
        results = AxeResults(page.evaluate(VIOLATIONS))
        assert results.violations_count == 0, f"{page.url} ({scheme})\n{results.generate_report()}"
    assert page.evaluate(MISSED_BY_A_TAP) == [], page.url
