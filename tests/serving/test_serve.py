import http.client
import re
import signal
import socket
import sqlite3
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, closing

import pytest
from django.core.files.base import ContentFile
from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from kudurru.common import files
from kudurru.hosting import server
from tests.support.installation import Browser, Installation
from tests.support.room import Room

INVITATION = r"/welcome/\S+"


def test_a_first_start_opens_a_one_time_link_and_a_restart_keeps_the_umpire_signed_in(club, tmp_path):
    opened = tmp_path / "opened"
    first = club.serve(BROWSER=f"sh -c 'echo $0 > {opened}.new; mv {opened}.new {opened}' %s")
    link, umpire = first.says(r"http\S+" + INVITATION)[0], Browser(first)
    assert link.startswith(f"http://127.0.0.1:{first.port}/")
    assert "Phones cannot connect" in first.output
    assert Browser(first).get("/welcome/").status == 404
    assert umpire.make_account(link) == 302
    assert Browser(first).make_account(link, "intruder") == 404
    for _ in range(300):
        time.sleep(0 if opened.exists() else 0.1)
    assert opened.read_text().strip() == link
    assert first.stop(signal.SIGINT) == 0
    assert first.output.endswith("Everything is saved.\n")

    second = club.serve()
    assert not re.search(INVITATION, second.output)
    assert umpire.turn_to(second).get("/campaigns/new/").status == 200
    stylesheet = umpire.get(re.search(r"/static/css/base\.\w+\.css", umpire.get("/").text)[0])
    assert (stylesheet.status, stylesheet.headers["Content-Encoding"]) == (200, "gzip")
    assert "immutable" in stylesheet.headers["Cache-Control"]
    assert second.stop(signal.SIGTERM) == 0
    assert [log for log in club.folder.glob("*-wal") if log.stat().st_size] == []
    assert (club.folder / "secret-key").stat().st_mode & 0o077 == 0


def test_the_demo_goes_on_with_the_same_rehearsal_and_needs_no_account(club):
    first = club.serve("--demo")
    link = first.says(r"/join/\S+")[0]
    first.stop()
    second = club.serve("--demo")
    assert link in second.output
    [(key,)] = club.sql("SELECT key FROM campaign_campaign")
    assert Browser(second).sit_down(link).get(f"/c/{key}/umpire/").status == 200


def test_the_demo_is_set_in_the_machines_time_zone(club):
    club.serve("--demo", TZ="Asia/Kathmandu").says(r"/join/\S+")
    [(key,)] = club.sql("SELECT key FROM campaign_campaign")
    assert "Asia/Kathmandu" in club.run("export", key).stdout


def test_polls_share_one_connection_unless_the_phone_hangs_up(club):
    [stored], started = club.furnish(players=2), club.serve()
    room = Room(club, started, stored)
    phone, up_to_date = room.phones[1], {"Kudurru-Version": str(room.campaign().version)}
    connection = phone.connection.sock
    assert [phone.get(room.url(), up_to_date).status for _ in range(3)] == [204] * 3
    assert phone.connection.sock is connection
    assert phone.get(room.url(), up_to_date | {"Connection": "close"}).headers["Connection"] == "close"


def test_no_reply_to_head_has_a_body(club):
    [stored], started = club.furnish(players=2), club.serve()
    room = Room(club, started, stored)
    cookies = "; ".join(f"{name}={value}" for name, value in room.umpire.cookies.items())
    pages = ["/login/", "/nowhere/", room.url("wall/"), room.url("bundle.zip")]
    asked = [(path, "") for path in [*pages, min(room.umpire.get("/").static_files)]]
    for path, more in [*asked, ("/", f"Content-Length: {files.LARGEST_REQUEST + 1}\r\n")]:
        with socket.create_connection(("127.0.0.1", started.port)) as line, line.makefile("rb") as replies:
            head = f"HEAD {path} HTTP/1.1\r\nHost: localhost\r\nCookie: {cookies}\r\n{more}\r\n"
            line.sendall(
                f"{head}GET /help/ HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n".encode()
            )
            _headers, _gap, rest = replies.read().partition(b"\r\n\r\n")
        assert rest[:12] == (b"" if more else b"HTTP/1.1 200"), path


def test_a_move_that_waits_for_the_database_holds_up_no_other_screen(club):
    [stored], started = club.furnish(players=2), club.serve()
    room = Room(club, started, stored)
    move = room.next_move()
    with ThreadPoolExecutor() as pool, closing(sqlite3.connect(club.folder / "kudurru.sqlite3")) as other:
        other.execute("BEGIN IMMEDIATE")
        sent = pool.submit(room.send, move)
        for _ in range(20):
            assert Browser(started).get(room.url("wall/")).status == 200
        assert not sent.done()
        other.rollback()
        assert sent.result().status == 200


def test_a_players_first_visit_in_mid_campaign_transfers_at_most_70_kb(club):
    [stored], started = club.furnish(turn=5), club.serve()
    room, weights = Room(club, started, stored), {}
    while room.campaign().state.turn.number == 5:
        move, phase = room.next_move(), room.campaign().state.phase
        if move.browser is not room.umpire:
            page = move.browser.get(room.url(), {"Accept-Language": "fr"})
            replies = [page, *map(move.browser.get, page.static_files)]
            assert {reply.status for reply in replies} == {200}
            assert not any(re.search(r"@import|url\((?!.?#)", reply.text) for reply in replies[1:])
            weight = sum(len(reply.body) + len(bytes(reply.headers)) for reply in replies)
            weights[phase] = max(weight, weights.get(phase, 0))
        assert room.send(move).status == 200
    print(weights)
    assert {"auction", "invasions", "battles"} <= weights.keys()
    assert max(weights.values()) <= 70_000


def test_a_french_console_without_accents_gets_plain_french_and_the_same_json(club, tmp_path):
    french = {"LANG": "fr_FR.UTF-8", "PYTHONIOENCODING": "ascii"}
    assert "Sur cet ordinateur : http" in club.serve(**french).output
    (empty := tmp_path / "été.json").touch()
    as_json, in_words = club.run("play", empty, "--json", **french), club.run("play", empty, **french)
    assert (as_json.returncode, in_words.returncode) == (1, 1)
    assert as_json.stdout == '{"error": "Le fichier est vide.", "turn": 0, "part": "setup"}\n'
    assert "ete.json" in in_words.stderr


def test_commands_that_start_together_on_a_new_folder_share_one_key_and_one_database(club):
    servers = [club.start() for _ in range(3)]
    first, *others = (started.ready() for started in servers)
    umpire = Browser(first)
    assert umpire.make_account(first.says(INVITATION)[0]) == 302
    for other in others:
        assert umpire.turn_to(other).get("/campaigns/new/").status == 200
        assert Browser(other).make_account(other.says(INVITATION)[0], "intruder") == 404


def test_three_hundred_phones_are_served_where_a_process_starts_with_256_open_files(tmp_path):
    limited = ["sh", "-c", 'ulimit -Sn 256; exec "$@"', "sh", sys.executable, "-m", "kudurru"]
    with Installation(tmp_path, limited) as club, ExitStack() as stack:
        started = club.serve()
        server.allow_open_files(1000)
        for _ in range(300):
            stack.enter_context(socket.create_connection(("127.0.0.1", started.port)))
        assert Browser(started).get("/login/").status == 200


def test_requests_past_the_limits_are_refused_and_store_nothing(club):
    club.furnish(0)
    umpire = Browser(club.serve()).sign_in()
    headers = {"Content-Type": MULTIPART_CONTENT, "X-CSRFToken": umpire.cookies["csrftoken"]}
    for size, words in ((files.MOST_BYTES, "The file is empty"), (files.MOST_BYTES + 1, "larger than 20 MB")):
        form = encode_multipart(BOUNDARY, {"token": "once", "file": ContentFile(b" " * size, "day.json")})
        reply = umpire.send("POST", "/campaigns/upload/", form, headers)
        assert (reply.status, words in reply.text) == (422, True)
    announced = umpire.send("POST", "/campaigns/upload/", headers=headers | {"Content-Length": str(10**10)})
    assert (announced.status, "No more than 120 MB" in announced.text) == (413, True)
    assert "too large" in umpire.post("/account/", {"username": "a" * 3_000_000}).text
    assert club.sql("SELECT * FROM campaign_campaign") == []


def test_a_settled_turn_is_backed_up_and_can_be_restored_on_another_laptop(club, tmp_path):
    [stored], started = club.furnish(players=2), club.serve()
    room = Room(club, started, stored)
    room.play_until(lambda state: state.turn.number == 2)
    by_hand = club.run("backup", tmp_path).stdout.strip()
    refused = club.run("restore", by_hand)
    assert (refused.returncode, "Kudurru is running" in refused.stderr) == (1, True)
    started.stop()
    assert len(list(club.folder.glob("backups/*-turn.zip"))) == 1

    with Installation(tmp_path / "other") as other:
        assert other.run("restore", by_hand).returncode == 0
        assert other.run("export", room.key).stdout == club.run("export", room.key).stdout != ""
        assert Browser(other.serve()).sit_down(stored["links"][0]).get(room.url()).status == 200


@pytest.mark.parametrize("arguments", [["--help"], ["serve", "--help"], ["restore"], ["--version"]])
def test_asking_makes_no_database(club, arguments):
    done = club.run(*arguments)
    assert (done.returncode, done.stderr) == (0, "")
    assert not (club.folder / "kudurru.sqlite3").exists()


def test_a_developer_gets_static_files_from_runserver_with_nothing_collected(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with Installation(tmp_path, [sys.executable, "manage.py"], PYTHONUNBUFFERED="1") as checkout:
        assert checkout.run("migrate").returncode == 0
        started = checkout.launch("runserver", "--noreload", f"127.0.0.1:{port}")
        started.says("CONTROL-C")
        started.port = port
        assert "/static/css/base.css" in Browser(started).get("/login/").text
        assert Browser(started).get("/static/css/base.css").status == 200


@pytest.mark.skipif(not socket.has_dualstack_ipv6(), reason="This machine has no IPv6.")
def test_a_laptop_answers_over_ipv4_and_ipv6(club):
    club.furnish(0)
    started = club.launch("serve", "--port=0", "--no-browser").ready()
    for host in ("127.0.0.1", "::1"):
        with closing(http.client.HTTPConnection(host, started.port)) as connection:
            connection.request("GET", "/healthz")
            assert connection.getresponse().status == 200
