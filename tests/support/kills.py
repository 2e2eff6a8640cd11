"""Kill the server outright, again and again, while bots play."""

import signal
import time
from concurrent.futures import ThreadPoolExecutor
from random import Random

from tests.support.room import Room

CAMPAIGNS = 3


def kill_repeatedly(installation, kills):
    """Returns how many moves were acknowledged, and how many were stored although their reply was cut off."""
    stored, luck, server = installation.furnish(CAMPAIGNS), Random(1), installation.serve()
    rooms = [Room(installation, server, campaign, seed=seed) for seed, campaign in enumerate(stored)]
    unanswered, stored_unanswered = [None] * CAMPAIGNS, 0
    for _ in range(kills):
        with ThreadPoolExecutor(CAMPAIGNS) as pool:
            before = sum(len(room.acknowledged) for room in rooms)
            playing = [pool.submit(play_until_cut_off, *pair) for pair in zip(rooms, unanswered, strict=True)]
            while sum(len(room.acknowledged) for room in rooms) < before + CAMPAIGNS and not any(
                p.done() for p in playing
            ):
                time.sleep(0.01)
            time.sleep(luck.uniform(0, 0.5))
            server.stop(signal.SIGKILL)
        assert "Traceback" not in server.output
        assert "ERROR" not in server.output, server.output
        unanswered, server = [player.result() for player in playing], installation.serve()
        for room, move in zip(rooms, unanswered, strict=True):
            room.turn_to(server)
            assert room.lost() == []
            stored_unanswered += room.campaign().version == move.version
    verified = installation.run("verify")
    assert verified.returncode == 0, verified.stdout + verified.stderr
    return sum(len(room.acknowledged) for room in rooms), stored_unanswered


def play_until_cut_off(room, move):
    """Begins with the move that got no reply, as a player would: stored or not, it must count once."""
    while True:
        move = move or room.next_move()
        try:
            assert room.send(move).status == 200, move.form
        except ConnectionError:
            return move
        assert room.campaign().version == move.version
        move = None
