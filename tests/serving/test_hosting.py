"""A federation's installation: several processes on one PostgreSQL, behind an HTTPS proxy."""

import json
import re
import secrets
import sys
from concurrent.futures import ThreadPoolExecutor

import psycopg
import pytest
import yaml

from club.models import digest
from tests import postgresql
from tests.support.installation import PASSWORD, ROOT, Browser, Installation
from tests.support.room import Room

SITE = "https://kudurru.example.org"
# From the ranges kept for documentation. They are only ever written in a header.
VISITOR, PRETENDED = "203.0.113.7", "198.51.100.1"
PROXY = {
    "Host": "kudurru.example.org",
    "Origin": SITE,
    "X-Forwarded-Proto": "https",
    "X-Forwarded-For": VISITOR,
}
LOG_LINE = r"\S+ \S+ INFO \S+ (GET|POST) [a-z/<:>-]+ \d{3} \d+ms user=(\d+|-)"
HEALTH_CHECK, START = map(json.loads, re.findall(r"CMD (\[.*)", (ROOT / "Dockerfile").read_text()))
SERVICES = yaml.safe_load((ROOT / "docker-compose.yml").read_text())["services"]


def start_as_the_image_does(site, **environment):
    """On any free port, since no container keeps the processes apart."""
    assert START[0] == "kudurru"
    return site.launch(*START[1:], "--host=127.0.0.1", "--port=0", **environment)


def is_healthy(site, server):
    check = [part.replace("8000", str(server.port)) for part in HEALTH_CHECK[1:]]
    return site.run(*check, program=[sys.executable]).returncode == 0


@pytest.fixture
def hosted(tmp_path):
    with Installation(
        tmp_path / "first", KUDURRU_PUBLIC_URL=SITE, KUDURRU_SECRET_KEY=secrets.token_urlsafe(50)
    ) as site:
        yield site


def test_the_deployment_check_is_clean(hosted):
    done = hosted.run("check", "--deploy", "--fail-level=WARNING")
    assert (done.returncode, done.stdout) == (0, "System check identified no issues (0 silenced).\n")


def test_composes_database_is_unhealthy_under_another_collation_than_its_own(hosted, cluster):
    def check():
        command = SERVICES["db"]["healthcheck"]["test"][1].replace("127.0.0.1", str(cluster.folder))
        path = f"{postgresql.programs()}:{hosted.environment['PATH']}"
        return hosted.run("-c", command, program=["sh"], PGHOST=str(cluster.folder), PATH=path).returncode

    with psycopg.connect(cluster.url, autocommit=True) as connection:
        connection.execute("CREATE DATABASE kudurru TEMPLATE template0 LOCALE_PROVIDER icu ICU_LOCALE en")
        assert check() == 0
        connection.execute("UPDATE pg_database SET datcollversion = '2.36' WHERE datname = 'kudurru'")
        assert check() == 1


def test_compose_passes_on_the_seasons_settings_and_they_may_be_empty(hosted):
    names = ("EMAIL_URL", "EMAIL_FROM", "KUDURRU_WEBHOOK_HOSTS")
    assert [SERVICES["app"]["environment"][name] for name in names] == [f"${{{name}:-}}" for name in names]
    assert hosted.run("check", **dict.fromkeys(names, "")).returncode == 0


def test_two_processes_start_together_on_an_empty_postgresql_and_serve_one_game(
    hosted, cluster, tmp_path, monkeypatch
):
    monkeypatch.setattr(Browser, "usual_headers", PROXY)
    hosted.environment["DATABASE_URL"] = cluster.url
    starting = [start_as_the_image_does(hosted, KUDURRU_DATA_DIR=str(tmp_path / name)) for name in "ab"]
    first, second = (server.ready() for server in starting)
    assert "kudurru invite" in first.output
    assert is_healthy(hosted, first)
    invitation = hosted.run("invite", "--owner").stdout.strip()
    assert invitation.startswith(f"{SITE}/welcome/")
    assert Browser(second).make_account(invitation) == 302

    [stored] = hosted.furnish(players=3)
    room = Room(hosted, first, stored)
    while room.campaign().state.turn.number < 2:
        move = room.next_move()
        twins = [Browser(server, cookies=move.browser.cookies) for server in (first, second)]
        with ThreadPoolExecutor() as pool:
            replies = [pool.submit(twin.post, room.url(), move.form) for twin in twins]
        assert [reply.result().status for reply in replies] == [302, 302]
        assert room.campaign().version == move.version
    assert hosted.run("verify").returncode == 0

    link = stored["links"][0]
    for mistyped in (f"{link}x", link.replace("join", "jion")):
        assert Browser(first).get(mistyped).status == 404
    assert (first.stop(), second.stop()) == (0, 0)
    log = first.output + second.output
    assert f"{VISITOR} POST /c/<slug:key>/play/ 302" in log
    # No line has room for a bid.
    assert all(re.fullmatch(LOG_LINE, line) for line in log.splitlines() if line[:1].isdigit()), log
    key = hosted.environment["KUDURRU_SECRET_KEY"]
    for secret in (room.key, link.split("/")[-2], invitation.split("/")[-2], PASSWORD, key):
        assert secret not in log

    third = hosted.serve(KUDURRU_SECRET_KEY=secrets.token_urlsafe(50))
    assert "another key" in third.output
    cluster.stop()
    assert not is_healthy(hosted, third)


def test_behind_the_proxy_everything_is_https_and_only_the_site_is_served(hosted):
    server = hosted.serve()
    page = Browser(server, PROXY).get("/login/")
    assert "Secure" in page.headers["Set-Cookie"]
    assert page.headers["Strict-Transport-Security"].startswith("max-age=")
    assert (
        Browser(server, PROXY | {"X-Forwarded-Proto": "http"}).get("/login/").headers["Location"]
        == f"{SITE}/login/"
    )
    assert Browser(server, PROXY | {"Host": "other.example.org"}).get("/login/").status == 400
    assert Browser(server, PROXY | {"Origin": "https://other.example.org"}).post("/login/").status == 403
    assert Browser(server).get("/healthz").status == 200
    assert ".py" not in server.output


@pytest.mark.parametrize(
    ("environment", "counted"),
    [
        ({}, VISITOR),
        ({"KUDURRU_PROXY_COUNT": "2"}, PRETENDED),
        ({"KUDURRU_TRUSTED_PROXY": "192.0.2.1"}, "127.0.0.1"),
        ({"KUDURRU_PUBLIC_URL": ""}, "127.0.0.1"),
    ],
)
def test_guesses_count_against_the_address_that_a_trusted_proxy_saw(hosted, environment, counted):
    headers = {"X-Forwarded-For": f"{PRETENDED}, {VISITOR}"} | (
        {} if "KUDURRU_PUBLIC_URL" in environment else {"Origin": SITE}
    )
    assert Browser(hosted.serve(**environment), headers).post("/join/", {"code": "AAAA-AAAA"}).status == 422
    assert (digest(f"address {counted}"),) in hosted.sql("SELECT source FROM kudurru_guess")
