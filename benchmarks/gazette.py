"""What an issue of the gazette costs early and late in a campaign. The two take turns, to meet the same noise."""

import time
from statistics import median

from benchmarks import Install
from tests.support.installation import Browser

READINGS = 30


def seconds(browser: Browser, path: str) -> float:
    started = time.perf_counter()
    assert browser.get(path).status == 200
    return time.perf_counter() - started


def gazette(install: Install) -> None:
    club = install()
    [early], [late] = club.furnish(1, 6, 6), club.furnish(1, 6, 51)
    phone = Browser(club.serve())
    pages = {5: f"/c/{early['key']}/story/?turn=5", 50: f"/c/{late['key']}/story/?turn=50"}
    seconds(phone, pages[5])
    readings = [[seconds(phone, page) for page in pages.values()] for _ in range(READINGS)]
    at_5, at_50 = map(median, zip(*readings, strict=True))
    print(f"An issue: {1000 * at_5:.1f} ms at turn 5, {1000 * at_50:.1f} ms at turn 50, {at_50 / at_5:.2f}x")
    whole = seconds(phone, f"/c/{late['key']}/story.html")
    print(f"All 50 as one file: {whole:.2f} s")
