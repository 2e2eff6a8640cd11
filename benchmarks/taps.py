"""What one tap on a score sheet costs the server, in a twelve-player ADLG turn where every table keeps its sheet."""

import re
from collections import defaultdict
from statistics import median

from benchmarks import Install
from benchmarks.processor import spent
from tests.support.installation import Browser
from tests.support.room import HTMX, Room, map_held

TAPS = 24
UNIT = re.compile(r'name="battle" value="([\d-]+)">\s*<input type="hidden" name="unit" value="([^"]+)">')


class Screen:
    """It polls as live.js does."""

    def __init__(self, browser: Browser, path: str) -> None:
        self.browser, self.path, self.version, self.map = browser, path, "", ""

    def poll(self) -> int:
        reply = self.browser.get(self.path, HTMX | {"Kudurru-Version": self.version, "Kudurru-Map": self.map})
        if shown := re.search(r'data-version="(\d+)"', reply.text):
            self.version, self.map = shown[1], map_held(reply.text, self.map)
        self.version = reply.headers.get("Kudurru-Version", self.version)
        return len(reply.body)


def taps(install: Install) -> None:
    club = install()
    [stored], server = club.furnish(1, 12, 1, system="adlg"), club.serve()
    room = Room(club, server, stored)
    room.play_until(lambda state: state.phase == "battles")
    scorers = [room.phones[battle.attacker] for battle in room.campaign().state.turn.battles]
    units = {phone: UNIT.findall(phone.get(room.url()).text) for phone in scorers}
    screens = [Screen(browser, room.url()) for browser in (room.umpire, *room.phones.values())]
    seconds, sizes = defaultdict(list), []
    for tap in range(-len(scorers), TAPS):  # The first round opens every table's sheet.
        phone = scorers[tap % len(scorers)]
        battle, unit = units[phone].pop()
        before = spent(server)
        reply = phone.post(room.url("mark/"), {"battle": battle, "unit": unit, "fate": "routed"}, HTMX)
        assert reply.status == 200, reply.status
        tapped = spent(server)
        sizes.append([screen.poll() for screen in screens])
        refreshed = spent(server)
        phone.get("/healthz")
        warm = spent(server)
        phone.get("/healthz")
        if tap >= 0:
            seconds["A floor"].append(spent(server) - warm)
            seconds["The tap"].append(tapped - before)
            seconds["All 13 screens after it"].append(refreshed - tapped)
    for name, each in seconds.items():
        print(f"{name}: {1000 * median(each):.1f} ms")
    print(
        f"The umpire is sent {sizes[-1][0] / 1000:.1f} KB, and the whole room {sum(sizes[-1]) / 1000:.1f} KB"
    )
