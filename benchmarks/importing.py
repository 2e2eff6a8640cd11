"""Other rooms poll and play while an umpire uploads a campaign of 24 players."""

import asyncio
import secrets
import time

from django.core.files.uploadedfile import SimpleUploadedFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from benchmarks import Install
from benchmarks.crowd import Crowd
from tests.support.installation import Browser
from tests.support.room import Room

ROOMS, PAUSE, SECONDS, TURNS = 8, 2, 20, 50


def upload(umpire: Browser, archive: str) -> float:
    form = {
        "csrfmiddlewaretoken": umpire.cookies["csrftoken"],
        "token": secrets.token_hex(8),
        "file": SimpleUploadedFile("archive.json", archive.encode()),
    }
    body, started = encode_multipart(BOUNDARY, form), time.perf_counter()
    assert umpire.send("POST", "/campaigns/upload/", body, {"Content-Type": MULTIPART_CONTENT}).status == 302
    return time.perf_counter() - started


def importing(install: Install) -> None:
    club = install()
    archive = club.run("export", club.furnish(1, 24, TURNS)[0]["key"]).stdout
    stored, server = club.furnish(ROOMS, 6, 1), club.serve()
    umpire = Browser(server).sign_in()
    rooms = [Room(club, server, campaign, umpire, seed) for seed, campaign in enumerate(stored)]
    everyone = Crowd(server.port, PAUSE, SECONDS)

    async def meanwhile() -> float:
        playing = asyncio.create_task(everyone.gather(rooms, Browser(server)))
        await asyncio.sleep(5)
        took = await asyncio.to_thread(upload, umpire, archive)
        await playing
        return took

    took = asyncio.run(meanwhile())
    print(f"An archive of 24 players and {TURNS} turns, {len(archive) / 2**20:.1f} MB, took {took:.1f} s.")
    print(f"Beside it, {ROOMS} rooms with a move every {PAUSE} s met {everyone.errors} errors.")
    for name, seconds in everyone.seconds.items():
        print(f"The slowest {name} of {len(seconds)}: {max(seconds):.2f} s")
