"""Each fault gives a plain message, and loses nothing."""

import os
import shutil
import socket

import pytest

from tests.support.installation import Browser, Installation, assert_refused
from tests.support.kills import kill_repeatedly
from tests.support.room import Room


def test_a_busy_port_is_named(club):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert_refused(club.run("--host=127.0.0.1", f"--port={port}"), f"Port {port} is busy", "--port")


@pytest.mark.parametrize(("locale", "words"), [("C", "cannot use its data folder"), ("fr_FR", "dossier")])
def test_a_data_folder_that_cannot_be_made_is_named(club, locale, words):
    club.folder.touch()  # A file in the way stops root too.
    assert_refused(club.run("verify", LANG=f"{locale}.UTF-8"), words, str(club.folder), "KUDURRU_DATA_DIR")


def test_a_read_only_data_folder_is_named_and_loses_nothing(club):
    [stored] = club.furnish()
    if os.geteuid() == 0:  # Root writes anywhere, unless he gives that right up.
        if not shutil.which("setpriv"):
            pytest.skip("As root, this needs setpriv.")
        club.program = ["setpriv", "--bounding-set=-dac_override", "--inh-caps=-dac_override", *club.program]
    modes = {path: path.stat().st_mode for path in (club.folder, *club.folder.iterdir())}
    for path, mode in modes.items():
        path.chmod(mode & ~0o222)
    assert_refused(club.run("--host=127.0.0.1", "--port=0"), "you may write there", str(club.folder))
    for path, mode in modes.items():
        path.chmod(mode)
    assert club.run("show", stored["key"]).returncode == 0


def test_a_database_url_that_leads_nowhere_is_explained_without_its_password(club, tmp_path):
    done = club.run("verify", DATABASE_URL=f"postgres://club:hunter2@/kudurru?host={tmp_path}")
    assert_refused(done, "DATABASE_URL", "PostgreSQL is running")
    assert "hunter2" not in done.stderr
    assert_refused(club.run("verify", DATABASE_URL="hunter2"), "DATABASE_URL must look like")


def test_a_database_from_a_newer_kudurru_is_left_alone(club):
    club.furnish()
    club.sql(
        "INSERT INTO django_migrations (app, name, applied) VALUES ('campaign', '9999_sieges', '2099-01-01')"
    )
    before = (club.folder / "kudurru.sqlite3").read_bytes()
    assert_refused(club.run("--host=127.0.0.1", "--port=0"), "newer Kudurru")
    assert_refused(club.run("verify"), "newer Kudurru")
    assert (club.folder / "kudurru.sqlite3").read_bytes() == before
    assert_refused(club.run("restore", club.run("backup").stdout.strip()), "newer Kudurru")


def test_an_upgrade_is_preceded_by_a_backup_that_a_damaged_database_can_be_restored_from(club):
    [stored] = club.furnish()
    assert club.run("migrate", "sessions", "zero").returncode == 0
    assert club.run("verify").returncode == 0
    [backup] = club.folder.glob("backups/*-upgrade.zip")

    (club.folder / "kudurru.sqlite3").write_bytes(b"spilt tea" * 1000)
    assert_refused(club.run("verify"), "is damaged", "restore")
    assert str(backup) in club.run("restore").stdout
    assert club.run("restore", backup.name).returncode == 0
    assert club.sql("SELECT * FROM django_migrations WHERE app = 'sessions'") == []
    assert club.run("show", stored["key"]).returncode == 0
    [kept] = club.folder.glob("backups/*-damaged/kudurru.sqlite3")
    assert kept.read_bytes().startswith(b"spilt tea")


def assert_survives(club, server, stored, fail, mend):
    room = Room(club, server, stored)
    room.play()
    move = room.next_move()
    fail()
    for reply in [room.send(move) for _ in range(6)]:
        assert (reply.status, "All that was recorded is safe" in reply.text) == (503, True)
    mend()
    assert room.send(move).status == 200
    room.play_until(lambda state: state.phase == "battles")
    assert room.lost() == []
    assert club.run("verify").returncode == 0
    assert 1 <= server.output.count("The disk may be full, or the database stopped") <= 2
    assert ".py" not in server.output
    return room


def test_a_full_disk_refuses_moves_until_there_is_room(club):
    resource = pytest.importorskip("resource")
    if not hasattr(resource, "prlimit"):
        pytest.skip("Only Linux can limit the files of a running process.")
    [stored], server = club.furnish(), club.serve()

    def allow(size):
        resource.prlimit(server.process.pid, resource.RLIMIT_FSIZE, (size, resource.RLIM_INFINITY))

    assert_survives(club, server, stored, lambda: allow(0), lambda: allow(resource.RLIM_INFINITY))


def test_play_goes_on_when_postgresql_comes_back(cluster, tmp_path):
    with Installation(tmp_path, DATABASE_URL=cluster.url) as club:
        [stored], server = club.furnish(), club.serve()
        assert_survives(club, server, stored, cluster.stop, cluster.start)
        cluster.stop()
        assert Browser(server).get("/healthz").status == 503
        cluster.start()
        assert [Browser(server).get("/healthz").status for _ in range(8)] == [200] * 8


def test_killing_the_server_loses_no_acknowledged_move_and_halves_none(club):
    acknowledged, _ = kill_repeatedly(club, kills=5)
    assert acknowledged >= 15
