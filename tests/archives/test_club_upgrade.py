"""A club as the first release left it. Beside each dump is what each of its browsers could reach then.

Its day has a member, a guest on two devices, a player made second umpire, a playing umpire, a hand-over, an undone
one and a sealed bid. There are also another umpire's campaign, a `--demo` rehearsal and one stored by `play`.
"""

import json
import re
import sys

import pytest

from tests.support.frozen import ARCHIVES, KEY, load, needs_signals
from tests.support.installation import Browser, Installation

pytestmark = needs_signals


@pytest.mark.parametrize("hosted", [False, True], ids=["laptop", "hosted"])
@pytest.mark.parametrize("vendor", ["sqlite", "postgresql"])
def test_the_upgrade_keeps_every_way_in_and_shows_nobody_more(vendor, hosted, tmp_path, request):
    then = json.loads((ARCHIVES / f"club-1/{vendor}.json").read_bytes())
    keys, site = then["campaigns"], {"KUDURRU_PUBLIC_URL": "http://localhost"} if hosted else {}
    with Installation(tmp_path, KUDURRU_SECRET_KEY=KEY, **site) as club:
        load(ARCHIVES / f"club-1/{vendor}.sql", club, request)
        # Their dates are as old as the dump.
        club.sql("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
        club.sql("UPDATE kudurru_invitation SET issued_at = CURRENT_TIMESTAMP")
        vaults = club.sql(sealed := "SELECT envelopes FROM campaign_vault ORDER BY campaign_id")
        if vendor == "postgresql" and hosted:
            done = club.run("migrate", program=[sys.executable, "manage.py"])
            assert done.returncode == 0, done.stderr
        server = club.serve()
        assert club.sql(sealed) == vaults
        assert "7" in vaults[0][0]
        assert len(club.sql("SELECT id FROM club_club")) == (2 if hosted else 1)

        for name, known in then["browsers"].items():
            browser, reached = Browser(server, cookies={"sessionid": known["session"]}), known["reached"]
            pages = [browser.get("/")]
            if (own_club := browser.get("/club/").headers["Location"]).startswith("/club/"):
                pages += [browser.get(own_club), browser.get(f"{own_club}people/")]
            if name in ("Owner", "Second"):
                pages.append(browser.get("/campaigns/new/"))
            listed = "".join(page.text for page in pages)
            for campaign, key in keys.items():
                rights = reached.get(campaign)
                assert (browser.get(f"/c/{key}/play/").status == 200) == bool(rights), (name, campaign)
                assert rights or key not in listed, (name, campaign)
                if rights:
                    assert (browser.get(f"/c/{key}/seats/").status == 200) == rights["umpire"], (
                        name,
                        campaign,
                    )
            for member, campaign in (("Member", "day"), ("Stranger", "other")):
                assert campaign in reached or not re.search(rf"\b{member}\b", listed), (name, member)
            armies = browser.get("/armies/").text
            assert ("Member’s army" in armies, "Guest’s army" in armies) == (
                name == "Member",
                "guest" in name,
            )

        assert f"/c/{keys['day']}/" in Browser(server).sign_in("Member").get("/").text
        assert (
            "Member’s army" not in Browser(server).sit_down(then["cards"]["1"]["link"]).get("/armies/").text
        )
        assert "Guest’s army" in Browser(server).sit_down(then["cards"]["2"]["link"]).get("/armies/").text
        for card in then["cards"].values():
            assert Browser(server).post("/join/", {"code": card["code"]}).status == 302
        (invited := Browser(server)).get(then["invitation"])
        invited.post("/welcome/", {"username": "Third", "password": "clay tablets", "name": "Third club"})
        assert invited.get("/campaigns/new/").status == 200
