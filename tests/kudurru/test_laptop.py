"""Where a laptop keeps its data, when it stays awake, and what its owner does without a terminal."""

import os
import threading
from datetime import timedelta
from pathlib import Path

import pytest
import wakepy
from django.utils import timezone
from packaging.requirements import Requirement

from campaign.rules import actions
from club.models import LIFE_AT_THE_MACHINE, Invitation
from clubhouse import activity
from kudurru import BASE_DIR
from kudurru.hosting import awake, data_folder
from tests.support.games import StoredGame

SAFE, EARLIER = "Kudurru-data", "Local/kudurru"
STORE = "Local/Packages/PythonSoftwareFoundation.Python.3.{}_qbz5n2kfra8p0/LocalCache/Local/kudurru"


def store_clubs(home, places):
    """The last is the one most lately played in."""
    for moment, place in enumerate(places):
        (home / place).mkdir(parents=True)
        (home / place / data_folder.KEY_FILE).write_text(place)
        (database := home / place / data_folder.DATABASE_FILE).touch()
        os.utime(database, (moment, moment))


@pytest.mark.parametrize(
    ("places", "folder", "club"),
    [
        ([EARLIER], EARLIER, EARLIER),
        ([STORE.format(12)], SAFE, STORE.format(12)),
        ([STORE.format(13), EARLIER, STORE.format(11)], SAFE, STORE.format(11)),
        ([STORE.format(12), EARLIER], EARLIER, EARLIER),
        ([SAFE, EARLIER, STORE.format(12)], SAFE, SAFE),
    ],
)
def test_windows_finds_earlier_data_and_takes_it_out_of_the_stores_reach(tmp_path, places, folder, club):
    store_clubs(tmp_path, places)
    for _start in range(2):
        assert data_folder.on_windows(tmp_path / SAFE, tmp_path / EARLIER) == tmp_path / folder
    assert (tmp_path / folder / data_folder.KEY_FILE).read_text() == club
    assert len(list(tmp_path.rglob(data_folder.KEY_FILE))) == len(places)


def test_a_new_club_on_windows_is_kept_outside_appdata(tmp_path):
    assert data_folder.on_windows(tmp_path / SAFE, tmp_path / EARLIER) == tmp_path / SAFE


def test_the_stores_data_is_used_where_it_lies_until_it_can_be_moved(tmp_path):
    store_clubs(tmp_path, [STORE.format(12)])
    assert data_folder.on_windows(tmp_path / "no" / SAFE, tmp_path / EARLIER) == tmp_path / STORE.format(12)


@pytest.mark.parametrize(("machine", "wanted"), [("ARM64", False), ("AMD64", True)])
def test_windows_on_arm_is_not_asked_for_a_wheel_that_does_not_exist(machine, wanted):
    pins = map(Requirement, Path(BASE_DIR, "requirements/run.txt").read_text().splitlines())
    [binary] = (pin for pin in pins if pin.name == "psycopg-binary")
    assert binary.marker.evaluate({"sys_platform": "win32", "platform_machine": machine}) == wanted


def test_a_campaign_is_live_from_a_start_or_a_move_until_it_ends_or_is_left(umpire, monkeypatch):
    yesterday = timezone.now() - timedelta(days=1)
    assert activity.is_live(serving_since=timezone.now())
    assert not activity.is_live(yesterday)
    game = StoredGame(umpire, 2)
    assert activity.is_live(yesterday)
    with monkeypatch.context() as patch:
        later = timezone.now() + activity.LONGEST_LULL
        patch.setattr(timezone, "now", lambda: later)
        assert not activity.is_live(yesterday)
    game.write(lambda writer: writer.do(actions.End()))
    assert not activity.is_live(yesterday)


def test_sleep_is_held_off_only_while_that_is_needed(monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    monkeypatch.setattr(awake, "EVERY", 0)
    answers, held, done = [False, True, True, False, True], [], threading.Event()

    def needed():
        held.append(wakepy.modecount())
        if not answers:
            done.set()
        return answers.pop(0) if answers else True

    with awake.as_long_as(needed):
        assert done.wait(60)
    assert (held[:6], wakepy.modecount()) == ([0, 0, 1, 1, 0, 1], 0)


def test_the_owners_link_soon_expires(client, umpire, monkeypatch):
    link = Invitation.objects.issue_at_the_machine(umpire)
    assert client.get(link, follow=True).status_code == 200
    later = timezone.now() + LIFE_AT_THE_MACHINE
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert client.post("/welcome/", {"password": "wax tablets"}).status_code == 404


def test_a_server_that_no_double_click_could_start_again_is_not_stopped(client, admin_user):
    client.force_login(admin_user)
    assert client.post("/installation/stop/").url == "/installation/"
    assert "/installation/stop/" not in client.get("/installation/").text
