"""Each dump was taken in mid-auction, with one bid sealed, a saved army and a saved scenario."""

import json
import re

import pytest

from tests.support.frozen import ARCHIVES, KEY, load, needs_signals
from tests.support.installation import Browser, Installation
from tests.support.room import Room

pytestmark = needs_signals


@pytest.mark.parametrize("dump", sorted(ARCHIVES.glob("*.sql")), ids=lambda dump: dump.stem)
def test_a_database_of_each_release_opens_whole_and_its_day_goes_on(dump, tmp_path, request):
    cards = json.loads(dump.with_suffix(".cards.json").read_bytes())
    with Installation(tmp_path, KUDURRU_SECRET_KEY=KEY) as club:
        load(dump, club, request)
        server = club.serve()
        room = Room(club, server, {"key": cards["campaign"], "links": []})
        assert "Légions du Rhin" in room.umpire.get("/armies/").text
        assert "Notre Orient" in room.umpire.get("/scenarios/").text
        assert "undone by" in room.umpire.get(room.url("chronicle/?turn=1")).text
        assert Browser(server).post("/join/", {"code": cards["second_code"]}).status == 302
        assert "Make your sealed bids" in Browser(server).sit_down(cards["second_seat"]).get(room.url()).text

        passing = room.umpire.get(room.url()).text.partition('id="pass"')[2].partition("</form>")[0]
        missing = re.findall('name="prompt" value="(.*?)"', passing)
        room.umpire.post(room.url("pass/"), {"token": "frozen", "prompt": missing})
        shown = json.loads(club.run("show", cards["campaign"], "--json").stdout)
        assert shown["gold"] == {"Éloïse": 34 - 7, "Gaëtan": 10, "Naïm": 20}
        assert club.run("verify").returncode == 0
