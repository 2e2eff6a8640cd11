import errno
import os
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest
from packaging.requirements import Requirement

from kudurru import BASE_DIR
from kudurru.hosting import data_folder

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


def test_commands_share_a_folder_on_a_stick_that_has_no_owners_and_no_hard_links(tmp_path, monkeypatch):
    def link(*paths, **options):
        raise OSError(errno.EPERM, "Operation not permitted")

    tmp_path.chmod(0o777)
    monkeypatch.setattr(os, "link", link)
    with (
        data_folder.using(tmp_path),
        data_folder.using(tmp_path),
        pytest.raises(data_folder.InUse),
        data_folder.alone_in(tmp_path, patience=0),
    ):
        pass
    with data_folder.alone_in(tmp_path, patience=0):
        pass


def test_an_earlier_release_is_seen_at_work_in_the_folder(tmp_path):
    with closing(sqlite3.connect(tmp_path / "using.lock", isolation_level=None)) as earlier:
        earlier.executescript("PRAGMA journal_mode=OFF; BEGIN DEFERRED; SELECT * FROM sqlite_master")
        with pytest.raises(data_folder.InUse), data_folder.alone_in(tmp_path, patience=0):
            pass
