"""An undo and a correction, from the umpire's first click to his last, at turn 5 and at turn 50."""

import html
import re
import secrets
from collections import defaultdict
from statistics import median

from benchmarks import Install
from benchmarks.processor import spent
from tests.support.room import Room

TURNS, ROUNDS = (5, 50), 7


def confirm(room: Room, address: str, preview: str) -> None:
    hidden = re.findall(r'name="(head|draft)"\s+value="([^"]*)"', preview)
    form = {name: html.unescape(value) for name, value in hidden} | {"token": secrets.token_hex(8)}
    rewinds = room.campaign().rewinds
    assert room.umpire.post(address, form).status == 302
    assert room.campaign().rewinds == rewinds + 1


def correct(room: Room) -> None:
    """To a draw. Undoing it brings back the same position for the next round."""
    address = room.url(f"battle/{room.campaign().state.turn.number}/1/")
    assert room.umpire.get(address).status == 200
    confirm(room, address, room.umpire.post(address, {"winner": 0, "minutes": 40}).text)


def undo(room: Room) -> None:
    address = room.umpire.get(room.url("undo/")).headers["Location"]
    confirm(room, address, room.umpire.get(address).text)


def going_back(install: Install) -> None:
    club = install()
    stored = [club.furnish(1, 6, turn)[0] for turn in TURNS]
    server = club.serve()
    rooms = [Room(club, server, campaign) for campaign in stored]
    for room in rooms:
        room.play_until(lambda state: state.turn.settlements)
    seconds: dict[tuple[str, int], list[float]] = defaultdict(list)
    for _ in range(ROUNDS):
        for turn, room in zip(TURNS, rooms, strict=True):
            for work in (correct, undo):
                before = spent(server)
                work(room)
                seconds[work.__name__, turn].append(spent(server) - before)
    for name in ("undo", "correct"):
        early, late = (1000 * median(seconds[name, turn]) for turn in TURNS)
        print(f"{name}: {early:.0f} ms of processor at turn 5, {late:.0f} at turn 50: {late / early:.2f}x")
