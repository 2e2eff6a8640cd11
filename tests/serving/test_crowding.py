"""One long write must not stop the room's screens."""

import http.client
import sqlite3
from contextlib import closing
from urllib.parse import urlencode

from tests.support.installation import PATIENCE
from tests.support.room import HTMX, Room


def test_screens_are_served_while_six_moves_wait_for_sqlites_writer(club):
    [stored], server = club.furnish(), club.serve()
    room, moves = Room(club, server, stored), []
    for phone in room.phones.values():
        phone.get(room.url())
    with closing(sqlite3.connect(club.folder / "kudurru.sqlite3")) as importer:
        importer.execute("BEGIN IMMEDIATE")
        for number, phone in room.phones.items():
            form = {"csrfmiddlewaretoken": phone.cookies["csrftoken"], "prompt": "old", "token": number}
            headers = {
                "Cookie": "; ".join(map("=".join, phone.cookies.items())),
                "Content-Type": "application/x-www-form-urlencoded",
            }
            moves.append(http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE))
            moves[-1].request("POST", room.url(), urlencode(form), headers)
        up_to_date = HTMX | {"Kudurru-Version": str(room.campaign().version)}
        assert [room.umpire.get(room.url(), up_to_date).status for _ in range(20)] == [204] * 20
    for move in moves:
        with closing(move):
            assert move.getresponse().status == 422  # Refused as stale by the writer, which it did reach.
