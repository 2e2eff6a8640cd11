"""What past releases left in tests/archives, and how to open it."""

import hashlib
import json
import os
import re
import sqlite3
from contextlib import closing
from pathlib import Path

import psycopg
import pytest
from django.utils.html import strip_tags

from tests.support.installation import Browser
from tests.support.secrets import holds

ARCHIVES = Path(__file__).parents[1] / "archives"
KEY = "the key of the frozen databases, and of nothing else"

needs_signals = pytest.mark.skipif(os.name == "nt", reason="The server is stopped by a POSIX signal.")


def load(dump, club, request):
    script = dump.read_text(encoding="utf-8")
    if dump.name.startswith("postgresql"):
        url = club.environment["DATABASE_URL"] = request.getfixturevalue("cluster").url
        with psycopg.connect(url) as database:
            database.execute(script)
    else:
        with closing(sqlite3.connect(club.folder / "kudurru.sqlite3")) as database:
            database.executescript(script)


SECOND_CLUB = ARCHIVES / "club-2"


def as_it_was(vendor="sqlite"):
    return json.loads((SECOND_CLUB / f"{vendor}.json").read_bytes())


def without_additions(now, then):
    """A later release may add keys, at any depth."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: without_additions(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(without_additions, now, then))
    return now


def prompts_in(html):
    return re.findall('name="prompt" value="(.*?)"', html)


class Reopened:
    """The club on today's server, with its old browsers."""

    def __init__(self, installation, then):
        # Their dates are as old as the files.
        installation.sql("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
        installation.sql("UPDATE kudurru_invitation SET issued_at = CURRENT_TIMESTAMP")
        installation.sql("UPDATE club_outgoing SET next_try = '2000-01-01 00:00:00'")
        self.installation, self.then, self.server = installation, then, installation.serve()

    def browser(self, name):
        return Browser(self.server, cookies=self.then["browsers"][name]["cookies"])

    def url(self, campaign, page="play/"):
        return f"/c/{self.then['campaigns'][campaign]}/{page}"

    def result(self, campaign):
        return json.loads(self.installation.run("show", self.then["campaigns"][campaign], "--json").stdout)

    def assert_verified(self):
        done = self.installation.run("verify")
        assert done.returncode == 0, done.stdout + done.stderr

    def assert_each_browser_reaches_the_same(self):
        for name, known in self.then["browsers"].items():
            browser, plays, umpires = self.browser(name), {}, []
            for campaign in self.then["campaigns"]:
                if (page := browser.get(self.url(campaign))).status == 200:
                    banner = re.search(r'<p class="me">(.*?)</p>', page.text, re.S)
                    plays[campaign] = banner and re.search(r"[^\W\d]{2,}", strip_tags(banner[1]))[0]
                if browser.get(self.url(campaign, "seats/")).status == 200:
                    umpires.append(campaign)
            data = browser.get("/account/data/")
            now = {
                "plays": plays,
                "umpires": umpires,
                "club": browser.get(f"/club/{self.then['club']}/").status == 200,
                "photos": [url for url in self.then["photos"] if browser.get(url).status == 200],
                "data": without_additions(json.loads(data.text), known["data"])
                if data.status == 200
                else None,
            }
            assert now == {key: known[key] for key in now}, name

    def assert_the_photos_are_whole(self):
        desk = self.browser("Hélène")
        served = {url: desk.get(url, {"Accept-Encoding": ""}).body for url in self.then["photos"]}
        assert {url: hashlib.sha256(body).hexdigest() for url, body in served.items()} == self.then["photos"]

    def assert_the_pages_keep_what_was_entered(self):
        desk, stranger = self.browser("Hélène"), self.browser("stranger")
        assert re.findall(r"DTSTART\S*", stranger.get(self.then["feed"]).text) == self.then["dates"]
        wall = strip_tags(stranger.get(self.url("adlg", "wall/")).text)
        assert re.findall(r"\d+ of \d+", wall) == self.then["scores"]
        assert "Notre Orient" in desk.get(self.then["scenario"]).text
        assert "Denis" in desk.get(self.then["sign_up"]).text
        rulings = desk.get(f"/club/{self.then['club']}/rulings/").text
        assert all(words in rulings for words in ("pole arms", "dans un gué", "chars à faux"))
        assert "Hatti" in self.browser("Denis").get("/armies/?system=adlg").text

    def assert_the_bids_and_sheets_are_played(self):
        desk, anne, bruno = map(self.browser, ("Hélène", "Anne", "Bruno"))
        anne.cookies["bid"] = self.then["bid_cookies"]["Anne"]
        assert "Show it" in anne.get(self.url("day")).text
        passing = desk.get(self.url("day")).text.partition('id="pass"')[2].partition("</form>")[0]
        desk.post(self.url("day", "pass/"), {"token": "frozen", "prompt": prompts_in(passing)})

        sheet = self.url("orders", "orders/")
        pages = anne.get(sheet), desk.get(f"{sheet}1/")
        assert [page.status for page in pages] == [200, 200]
        assert [holds(strip_tags(page.text), r"6\s+talents") for page in pages] == [True, False]
        prompt = next(key for key in prompts_in(bruno.get(sheet).text) if "file_orders" in key)
        bruno.post(sheet, {"token": "frozen", "prompt": prompt, "bid-Ax": 6})
        expected = self.then["gold_once_opened"]
        assert {campaign: self.result(campaign)["gold"] for campaign in expected} == expected

    def assert_the_same_seats_are_signed_in(self, taken):
        desk = self.browser("Hélène")
        pages = [desk.get(self.url(campaign, "seats/")).text for campaign in self.then["campaigns"]]
        assert sum(page.count('aria-label="signed in"') for page in pages) == taken - 1  # Hers says “Me”.

    def assert_a_record_outlasts_its_card_and_a_removal_a_new_one(self):
        desk, emile = self.browser("Hélène"), self.browser("Émile")
        [(number, issues)] = self.installation.sql(
            "SELECT number, issues FROM campaign_seat WHERE id = "
            "(SELECT seat_id FROM campaign_occupant JOIN auth_user u ON u.id = user_id WHERE username = 'Émile')"
        )
        desk.post(card := self.url("stopped", f"seats/{number}/"), {"issues": issues})
        assert json.loads(emile.get("/account/data/").text)["battles"]["lost"] == 1
        assert emile.get(self.url("stopped")).status == 302
        emile.sit_down(re.search(r"/join/\w{24}/", desk.get(card).text)[0])
        assert [emile.get(url).status for url in (self.url("stopped"), f"/club/{self.then['club']}/")] == [
            200,
            404,
        ]

    def assert_the_cards_and_links_work(self):
        for card in self.then["cards"].values():
            assert Browser(self.server).post("/join/", {"code": card["code"]}).status == 302
        assert Browser(self.server).post("/join/", {"code": self.then["void_card"]}).status != 302
        assert Browser(self.server).make_account(self.then["invitation"], "Zoé") == 302
        (denis := Browser(self.server)).get(self.then["reset"])
        denis.post("/welcome/", {"password": "wax tablets"})
        assert Browser(self.server).sign_in("Denis", "wax tablets").get(self.url("adlg")).status == 200
