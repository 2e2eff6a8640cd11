"""What befalls a laptop's files and its terminal."""

import os
import pty
import shutil
import signal
import subprocess
import zipfile

import pytest

from tests.support.installation import PATIENCE, Browser, assert_refused
from tests.support.room import Room

SERVE = "--host=127.0.0.1", "--port=0", "--no-browser"


def zero_first_page_of(club, table):
    [(page,)] = club.sql(f"SELECT rootpage FROM sqlite_master WHERE name = '{table}'")
    club.sql("PRAGMA wal_checkpoint(TRUNCATE)")
    subprocess.run(  # Closing the file in this process would drop any lock that it holds on it.
        [
            "dd",
            "if=/dev/zero",
            f"of={club.folder / 'kudurru.sqlite3'}",
            "bs=4096",
            f"seek={page - 1}",
            "count=1",
            "conv=notrunc",
        ],
        check=True,
        capture_output=True,
    )


def test_a_ruined_page_stops_the_start_but_not_the_export_of_what_is_whole(club):
    [stored] = club.furnish(players=2)
    zero_first_page_of(club, "campaign_ledgerline")
    assert_refused(club.run(*SERVE), "is damaged", "restore")
    assert '"kudurru-archive/' in club.run("export", stored["key"]).stdout


def test_a_page_ruined_in_play_is_not_called_saved(club):
    [stored], server = club.furnish(players=2), club.serve()
    zero_first_page_of(club, "campaign_entry")
    reply = Browser(server).sign_in().get(f"/c/{stored['key']}/export/")
    assert (reply.status, "The database is damaged" in reply.text) == (503, True)
    assert server.stop() == 1
    assert ("is damaged" in server.output, "Everything is saved" in server.output) == (True, False)


def test_a_stop_whose_backup_fails_says_so(club):
    [stored], server = club.furnish(players=2), club.serve()
    (club.folder / "backups").touch()
    Room(club, server, stored).play_until(lambda state: state.turn.number == 2)
    assert server.stop() == 1
    assert ("last backup failed" in server.output, "Everything is saved" in server.output) == (True, False)


def test_an_empty_key_is_replaced_by_restoring(club):
    club.furnish(players=2)
    backup, key = club.run("backup").stdout.strip(), (file := club.folder / "secret-key").read_text()
    file.write_text("")
    assert_refused(club.run("verify"), "secret-key", "restore")
    done = club.run("restore", backup)
    assert (done.returncode, done.stderr, file.read_text()) == (0, "", key)
    with zipfile.ZipFile(*club.folder.glob("backups/*-replaced.zip")) as replaced:
        assert replaced.read("secret-key").decode() == key


def test_closing_the_terminal_stops_the_server_cleanly(club):
    window, terminal = pty.openpty()
    with subprocess.Popen(
        [*club.program, *SERVE], env=club.environment, cwd=club.cwd, stdout=terminal, stderr=terminal
    ) as server:
        try:
            os.close(terminal)
            with open(window, "rb") as shown:  # noqa: PTH123 - a descriptor.
                assert any(b"Ctrl" in line for line in shown)
            server.send_signal(signal.SIGHUP)
            assert server.wait(PATIENCE) == 0
        finally:
            server.kill()
    assert [log for log in club.folder.glob("*-wal") if log.stat().st_size] == []


def test_a_server_under_nohup_outlives_its_terminal(club):
    club.program = ["nohup", *club.program]
    server = club.serve()
    server.process.send_signal(signal.SIGHUP)
    assert [Browser(server).get("/login/").status for _ in range(3)] == [200] * 3


def test_a_campaign_is_exported_with_no_room_to_write(club):
    [stored] = club.furnish(players=2)
    no_room = ["sh", "-c", 'ulimit -f 0; exec "$@"', "sh", *club.program]
    done = club.run("export", stored["key"], program=no_room)
    assert (done.stderr, done.stdout) == ("", club.run("export", stored["key"]).stdout)


def test_a_full_disk_is_backed_up_to_another(club, tmp_path):
    own_mounts = ["unshare", "--map-root-user", "--mount"]
    if not shutil.which("unshare") or subprocess.run([*own_mounts, "true"]).returncode:
        pytest.skip("A small disk takes a mount namespace.")
    [stored] = club.furnish(players=2)
    (disk := tmp_path / "disk").mkdir()
    fill = """mount -t tmpfs -o size=4m none "$KUDURRU_DATA_DIR" &&
        cp "$0"/*.sqlite3* "$0"/secret-key "$KUDURRU_DATA_DIR" &&
        ! cat /dev/zero > "$KUDURRU_DATA_DIR/holiday" && exec "$@" """
    full = [*own_mounts, "sh", "-c", fill, club.folder, *club.program]
    done = club.run("backup", tmp_path / "stick.zip", program=full, KUDURRU_DATA_DIR=str(disk))
    assert (done.returncode, "No space left" in done.stderr) == (0, True), done.stderr
    assert club.run("restore", tmp_path / "stick.zip").returncode == 0
    assert club.run("show", stored["key"]).returncode == 0
