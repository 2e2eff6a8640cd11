"""25 rooms at once. Each has eight screens that poll as the pages do: six phones, the umpire's and the wall."""

import asyncio
import gzip
import math
import os
import re
import time
from collections import defaultdict
from itertools import chain
from pathlib import Path
from random import Random
from statistics import quantiles

from benchmarks import Install
from tests.support.installation import Browser, Server
from tests.support.room import Room, map_held

ROOMS, SECONDS = 25, 60
# Seconds between two moves in a room. A real one keeps up the second for minutes, and then fights for most of an hour.
PAUSES = (15, 5)


class Crowd:
    def __init__(self, port: int, pause: float, seconds: float = SECONDS) -> None:
        self.pause = pause
        self.port, self.luck, self.end = port, Random(1), time.perf_counter() + seconds
        self.seconds: dict[str, list[float]] = defaultdict(list)
        self.delays: list[float] = []
        self.errors = 0

    async def play(self, room: Room) -> None:
        await asyncio.sleep(2 + self.luck.uniform(0, self.pause))
        while time.perf_counter() < self.end - 3:
            move = await asyncio.to_thread(room.next_move)
            self.errors += (await asyncio.to_thread(room.send, move)).status != 200
            self.seconds["action"].append(move.seconds)
            await asyncio.sleep(self.pause * self.luck.uniform(0.5, 1.5))

    async def watch(self, room: Room, page: str, browser: Browser, seen: int) -> None:
        # A client of a few lines, since it shares the cores with the server.
        shown, drawing = [], ""
        await asyncio.sleep(self.luck.random())
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        cookies = "; ".join(f"{name}={value}" for name, value in browser.cookies.items())
        headers = f"Host: localhost\r\nCookie: {cookies}\r\nAccept-Encoding: gzip\r\nHX-Request: true"
        while (started := time.perf_counter()) < self.end:
            holding = f"Kudurru-Version: {seen}\r\nKudurru-Map: {drawing}"
            writer.write(f"GET {room.url(page)} HTTP/1.1\r\n{headers}\r\n{holding}\r\n\r\n".encode())
            head = await reader.readuntil(b"\r\n\r\n")
            length = re.search(rb"Content-Length: (\d+)", head)
            body, status = await reader.readexactly(int(length[1]) if length else 0), int(head[9:12])
            now = time.perf_counter()
            self.seconds["poll" if status == 204 else "refresh"].append(now - started)
            self.errors += status not in (200, 204)
            if status == 200:
                text = gzip.decompress(body).decode()
                seen, drawing = int(re.search(r'data-version="(\d+)"', text)[1]), map_held(text, drawing)
                shown.append((seen, now))
            await asyncio.sleep(1 - (now - started) % 1)
        writer.close()
        for move in room.acknowledged:
            self.delays.append(
                next((at for version, at in shown if version >= move.version), math.inf) - move.sent_at
            )

    async def gather(self, rooms: list[Room], wall: Browser) -> None:
        # Read first: holding up the loop later would bunch the screens' polls together.
        versions = [room.campaign().version for room in rooms]
        async with asyncio.TaskGroup() as tasks:
            for room, version in zip(rooms, versions, strict=True):
                tasks.create_task(self.play(room))
                tasks.create_task(self.watch(room, "wall/", wall, version))
                for browser in (room.umpire, *room.phones.values()):
                    tasks.create_task(self.watch(room, "play/", browser, version))


def usage(server: Server) -> tuple[float, float]:
    """Seconds of processor so far, and the most megabytes ever resident. Linux only."""
    process = Path(f"/proc/{server.process.pid}")
    ticks = sum(map(int, (process / "stat").read_text().rpartition(")")[2].split()[11:13]))
    return ticks / os.sysconf("SC_CLK_TCK"), int(
        re.search(r"VmHWM:\s*(\d+)", (process / "status").read_text())[1]
    ) / 1024


def crowd(install: Install) -> None:
    club = install()
    stored, server = club.furnish(ROOMS, 6, 5), club.serve()
    umpire = Browser(server).sign_in()
    rooms = [Room(club, server, campaign, umpire, seed) for seed, campaign in enumerate(stored)]
    for place, room in enumerate(rooms):  # So that the rooms are spread over the turn's phases.
        for _ in range(2 * place):
            room.play()
    for pause in PAUSES:
        measure(server, rooms, pause)


def measure(server: Server, rooms: list[Room], pause: float) -> None:
    for room in rooms:
        room.acknowledged.clear()
        room.turn_to(server)
    everyone, (busy_before, _memory) = Crowd(server.port, pause), usage(server)
    asyncio.run(everyone.gather(rooms, Browser(server)))
    busy, memory = usage(server)
    print(
        f"{8 * ROOMS} screens for {SECONDS} s, a move every {pause:g} s in each room: {everyone.errors} errors"
    )
    print(f"{'ms':10}{'count':>8}{'median':>8}{'99%':>8}{'worst':>8}")
    for name, seconds in (everyone.seconds | {"all": list(chain(*everyone.seconds.values()))}).items():
        cuts = quantiles(seconds, n=100, method="inclusive")
        print(
            f"{name:10}{len(seconds):8}{1000 * cuts[49]:8.1f}{1000 * cuts[98]:8.1f}{1000 * max(seconds):8.1f}"
        )
    print(f"From a click to the last screen showing it: {max(everyone.delays):.2f} s at worst")
    print(f"The server: {memory:.0f} MB at most, and {(busy - busy_before) / SECONDS:.0%} of one core")
