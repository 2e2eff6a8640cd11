"""A club as the second release left it: two databases, a backup from its disk and a downloaded one.

Beside each database is what that release gave for it: results, records, and what each browser reached.

- `day` is in its second auction, with three bids sealed. In turn 1, table 2 was conceded after 10 minutes. Since
  then Bruno has handed over to Sam, and Chloé's card, which someone had found, has been reissued. Its gazette has a
  published photo, an unpublished one and a hidden one.
- `stopped` was stopped in turn 2, with one battle reported by both sides and the other not at all.
- `orders` is a season that awaits its last sheet, and `booked` one whose battles are booked around an absence.
  Their nights are in 2097, so that nothing falls due. Their notices have not been sent.
- `adlg` is in its second battle, with units lost in the first and a score sheet half marked.

Hélène owns the installation and plays, Marc is second umpire of the day, Gaston is a guest on two devices, Émile
has been removed from the club, and Denis has not used his reset link. There are also saved armies of the three
systems, a saved scenario, a sign-up, two rulings and a waiting question.
"""

import hashlib
import json
import re
import shutil

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils.html import strip_tags

from campaign.formats.results import result
from campaign.models import Campaign
from club import people
from gazette.models import Photo
from tests.archives.test_databases import HERE, KEY, load, pytestmark  # noqa: F401
from tests.season.conftest import mailbox  # noqa: F401
from tests.serving.installation import Browser, Installation

FROZEN = HERE / "club-2"
PHOTOS = {"sqlite": "kudurru-photos", "postgresql": "postgresql-photos"}


def as_it_was(vendor="sqlite"):
    return json.loads((FROZEN / f"{vendor}.json").read_bytes())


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
        assert "You bid 6 talents" in " ".join(strip_tags(anne.get(sheet).text).split())
        assert "You bid" not in desk.get(f"{sheet}1/").text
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


@pytest.mark.parametrize("vendor", ["sqlite", "postgresql"])
def test_the_database_opens_whole_and_its_campaigns_go_on(vendor, tmp_path, request, settings):
    then, inbox = as_it_was(vendor), request.getfixturevalue("mailbox")
    mail_server = "smtp://{host}:{port}".format(**settings.MAIL_SERVER)
    with Installation(tmp_path, KUDURRU_SECRET_KEY=KEY, EMAIL_URL=mail_server) as installation:
        load(FROZEN / f"{vendor}.sql", installation, request)
        shutil.copytree(FROZEN / PHOTOS[vendor], tmp_path / "photos")
        taken = len(installation.sql("SELECT id FROM campaign_seat WHERE taken"))
        club = Reopened(installation, then)
        club.assert_the_same_seats_are_signed_in(taken)
        results = {campaign: club.result(campaign) for campaign in then["results"]}
        assert without_additions(results, then["results"]) == then["results"]
        club.assert_each_browser_reaches_the_same()
        club.assert_the_photos_are_whole()
        club.assert_the_pages_keep_what_was_entered()
        club.assert_the_bids_and_sheets_are_played()
        club.assert_the_cards_and_links_work()
        club.assert_a_record_outlasts_its_card_and_a_removal_a_new_one()
        club.assert_verified()
    sent = [[message["To"], message["Subject"].strip()] for message in inbox.messages]
    assert sent[: len(then["mail"])] == then["mail"]


@pytest.mark.parametrize("vendor", ["sqlite", "postgresql"])
def test_saved_armies_of_each_system_come_through_whole(vendor, tmp_path, request):
    with Installation(tmp_path, KUDURRU_SECRET_KEY=KEY) as installation:
        load(FROZEN / f"{vendor}.sql", installation, request)
        installation.sql("UPDATE armies_savedarmy SET reference = 'II/33' WHERE id = 1")
        club = Reopened(installation, as_it_was(vendor))
        (hatti, legions), (host,) = (
            json.loads(club.browser(name).get("/account/data/").text)["armies"] for name in ("Anne", "Bruno")
        )
    assert list(legions.pop("bases").items()) == [("Bd", 8), ("Ps", 3)]
    assert legions == {"slug": "own-1", "name": "Légions d’Anne", "general": "Cv", "reference": "II/33"}
    assert [
        [(unit["code"], unit["count"], unit["with_general"]) for unit in army["corps"][0]["units"]]
        for army in (hatti, host)
    ] == [
        [("heavy-chariots/elite+impact", 3, True), ("levy", 2, False)],
        [("Nobles", 3, True), ("Serfs", 2, False)],
    ]
    assert (hatti["corps"][0]["general"]["rating"], hatti["army_list"]) == ("competent", "list-20-hittites")


@pytest.mark.parametrize(("year", "readable"), [(2000, True), (2999, False)])
def test_a_sheet_stays_readable_unless_a_reset_came_after_it(year, readable, tmp_path, request):
    with Installation(tmp_path, KUDURRU_SECRET_KEY=KEY) as installation:
        load(FROZEN / "sqlite.sql", installation, request)
        installation.sql(
            "INSERT INTO club_passwordreset (user_id, issuer, at) "
            f"SELECT id, 'Hélène', '{year}-01-01 00:00:00' FROM auth_user"
        )
        club = Reopened(installation, as_it_was())
        assert ("You bid" in club.browser("Anne").get(club.url("orders", "orders/")).text) == readable


@pytest.mark.parametrize(
    ("backup", "beside"), [("backup.zip", "kudurru-photos"), ("downloaded-backup.zip", None)]
)
def test_a_backup_is_restored_whole_on_a_new_laptop(backup, beside, tmp_path):
    shutil.copy(FROZEN / backup, tmp_path)
    if beside:
        shutil.copytree(FROZEN / beside, tmp_path / beside)
    with Installation(tmp_path / "data") as installation:
        done = installation.run("restore", tmp_path / backup)
        assert done.returncode == 0, done.stderr
        club = Reopened(installation, then := as_it_was())
        assert len(installation.sql("SELECT id FROM club_outgoing")) == len(then["mail"])
        club.assert_each_browser_reaches_the_same()
        club.assert_the_photos_are_whole()
        club.assert_the_bids_and_sheets_are_played()
        club.assert_verified()


def upload(client, page, name):
    return client.post(
        page, {"token": "once", "file": SimpleUploadedFile(name, (FROZEN / name).read_bytes())}
    )


def test_the_bundle_gives_the_same_result_accounts_and_photos(umpire, client):
    client.force_login(umpire)
    upload(client, "/campaigns/upload/", "bundle.zip")
    campaign, then = Campaign.objects.get(), as_it_was()["results"]["day"]
    del then["campaign"], then["url"]
    assert without_additions(result(campaign), then) == then
    story = Client().get(f"{campaign.get_absolute_url()}story/").text
    assert all(words in story for words in ("Nous avons chargé", "We held the hill.", "Déjeuner à midi."))
    photos = Photo.objects.order_by("pk")
    assert [(photo.published, photo.hidden) for photo in photos] == [
        (True, False),
        (False, False),
        (False, True),
    ]
    assert {
        client.get(f"{campaign.get_absolute_url()}photos/{photo.key}.jpg").status_code for photo in photos
    } == {200}


def test_the_rulings_file_is_read_whole(umpire, client):
    club = people.install_umpire(umpire)
    client.force_login(umpire)
    upload(client, f"/club/{club.key}/rulings/import/", "rulings.json")
    assert {ruling.answer for ruling in club.rulings.all()} == {"Yes, against zebras.", "Oui, au pas."}
