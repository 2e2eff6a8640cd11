"""A laptop that dies while the clocks run."""

import signal
import time

from campaign.rules import actions as a
from campaign.rules import game
from tests.support.installation import PATIENCE
from tests.support.room import Room

QUESTION = "Did play go on meanwhile?"


def eventually(happened):
    for _ in range(10 * PATIENCE):
        if happened():
            return True
        time.sleep(0.1)
    return False


def test_a_server_asks_about_a_long_outage_but_not_about_a_long_battle(club):
    [stored], server = club.furnish(players=2), club.serve()
    room = Room(club, server, stored)
    room.play_until(lambda state: state.phase == "battles")
    campaign = room.campaign()
    start = next(prompt for prompt in game.prompts(campaign.state) if prompt.action is a.StartClock)
    room.umpire.post(room.url(), {"prompt": campaign.key_of(start), "token": "start"})

    def restart(server, an_hour_older=None):
        server.stop(signal.SIGKILL)
        if an_hour_older:
            club.sql(f"UPDATE {an_hour_older} SET at = datetime(at, '-1 hour')")
        room.turn_to(server := club.serve())
        return server

    server = restart(server)
    assert eventually(lambda: club.sql("SELECT at FROM campaign_watch"))
    seen = club.sql("SELECT at FROM campaign_watch")
    server = restart(server, "campaign_entry")
    assert eventually(lambda: club.sql("SELECT at FROM campaign_watch") != seen)
    assert QUESTION not in room.umpire.get(room.url()).text
    restart(server, "campaign_watch")
    assert eventually(lambda: QUESTION in room.umpire.get(room.url()).text)
    assert club.run("verify").returncode == 0
