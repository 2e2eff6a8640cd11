"""What a double click does."""

import re
import shutil
import socket
import subprocess
import sys
from contextlib import ExitStack
from signal import SIGKILL

import pytest

from kudurru.hosting import data_folder
from kudurru.management.commands import launch
from tests.support.installation import PATIENCE, ROOT, Browser, assert_refused

LAUNCH = ("launch", "--host=127.0.0.1", "--port=0")
ECHO = "echo Opened %s"


def opened(window):
    return window.says(r"Opened http://[^/]+(\S+)\n")[1]


def test_two_double_clicks_at_once_make_one_server_which_its_owner_stops_from_the_browser(club):
    club.furnish(0)
    windows = [club.launch(*LAUNCH, BROWSER=ECHO) for _ in range(2)]
    assert [opened(window) for window in windows] == ["/", "/"]
    serving, second = sorted(windows, key=lambda window: window.says("Ctrl|already")[0] == "already")
    assert f"already running: http://127.0.0.1:{serving.ready().port}\n" in second.output
    assert second.process.wait(PATIENCE) == 0
    assert Browser(serving).post("/installation/stop/").headers["Location"].startswith("/login/")
    owner = Browser(serving).sign_in()
    assert "/installation/stop/" in owner.get("/installation/").text
    assert ["is stopping" in owner.post("/installation/stop/").text for _ in range(2)] == [True, True]
    assert serving.process.wait(PATIENCE) == 0
    serving.says("Everything is saved")


def test_a_double_click_opens_the_link_that_the_owner_needs_on_a_server_started_in_any_way(club):
    club.furnish(0)
    club.sql("DELETE FROM auth_user")
    server = club.serve()
    forgetful = Browser(server)
    assert forgetful.make_account(opened(club.launch(*LAUNCH, BROWSER=ECHO)), "Éloïse") == 302
    link, owner = opened(club.launch(*LAUNCH, "--reset-password", BROWSER=ECHO)), Browser(server)
    for browser in (owner, latecomer := Browser(server)):
        browser.get(link)
    assert owner.post("/welcome/", {"password": "wax tablets"}).status == 302
    assert latecomer.post("/welcome/", {"password": "another one"}).status == 404
    assert "on the computer that serves Kudurru" in owner.get("/").text
    assert forgetful.get("/installation/").status == 302
    forgetful.sign_in("Éloïse", "wax tablets")


def test_after_a_kill_a_double_click_serves_again_and_passes_over_another_programs_port(club):
    club.furnish(0)
    club.serve().stop(SIGKILL)
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        server = club.launch(*LAUNCH, f"--port={port}", "--no-browser").ready()
    assert port < server.port < port + 10
    assert Browser(server).get("/login/").status == 200


def test_no_second_server_is_started_beside_an_older_kudurru(settings, tmp_path, monkeypatch):
    settings.DATA_DIR = tmp_path
    monkeypatch.setattr(launch, "TIME_TO_STOP", 0)
    with ExitStack() as older:
        port = older.enter_context(socket.create_server(("127.0.0.1", 0))).getsockname()[1]
        older.enter_context(data_folder.using(tmp_path))
        assert launch.free_port("127.0.0.1", port) == port


def test_a_hosted_site_prints_no_link_for_a_double_click(club):
    hosted = club.run(*LAUNCH, "--reset-password", KUDURRU_PUBLIC_URL="https://kudurru.example.org")
    assert_refused(hosted, "for a laptop")


@pytest.mark.parametrize(
    ("launcher", "asked"),
    [
        ("Kudurru-Linux.sh", "launch"),
        ("Kudurru-macOS.command", "launch"),
        ("password/Linux.sh", "launch --reset-password"),
        ("password/macOS.command", "launch --reset-password"),
    ],
)
def test_a_launcher_finds_a_recent_python_or_says_where_to_get_one(tmp_path, launcher, asked):
    checkout, programs = tmp_path / "mon dépôt (1)", tmp_path / "bin"
    shutil.copytree(ROOT / "password", checkout / "password")
    for file in ROOT.glob("Kudurru-*"):
        shutil.copy(file, checkout)
    (checkout / "run.py").write_text("import sys; print(*sys.argv[1:])")
    programs.mkdir()
    (programs / "dirname").symlink_to(shutil.which("dirname"))
    (programs / "python3").symlink_to(shutil.which("false"))  # As one that is too old answers.

    def double_click():
        done = subprocess.run(
            [checkout / launcher], env={"PATH": programs}, input="\n", capture_output=True, encoding="utf-8"
        )
        return done.returncode, done.stdout

    status, words = double_click()
    assert status == 1
    assert re.search("(?s)a besoin de Python.*needs Python.*python.org", words)
    (programs / "python3.12").symlink_to(sys.executable)
    assert double_click() == (0, f"{asked}\n")
