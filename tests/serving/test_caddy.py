"""Behind a real Caddy, which sends everyone's requests down the same few connections."""

import shutil
import socket

import pytest

from tests.support.installation import Browser, Server
from tests.support.room import Room
from tests.support.tools import missing

CADDYFILE = """{
    admin off
    auto_https off
}
http://:%d {
    bind 127.0.0.1
    reverse_proxy 127.0.0.1:%d
}
"""


@pytest.fixture
def caddy(club, tmp_path, monkeypatch):
    if not shutil.which("caddy"):
        missing("Install Caddy to run its test (Debian: apt install caddy).")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    club.environment["KUDURRU_PUBLIC_URL"] = "http://kudurru.example.org"
    monkeypatch.setattr(Browser, "usual_headers", Browser.usual_headers | {"Host": "kudurru.example.org"})
    [stored] = club.furnish(players=3)
    (tmp_path / "Caddyfile").write_text(CADDYFILE % (port, club.serve().port))
    folders = dict.fromkeys(("HOME", "XDG_CONFIG_HOME", "XDG_DATA_HOME"), str(tmp_path))
    club.servers.append(proxy := Server([shutil.which("caddy"), "run"], folders, tmp_path))
    proxy.says("serving initial configuration")
    proxy.port = port
    return proxy, stored


def test_a_head_request_spoils_nobodys_move_and_leaves_no_key_in_the_log(club, caddy):
    proxy, stored = caddy
    room = Room(club, proxy, stored)
    pages = [room.url(page) for page in ("", "play/", "wall/", "story/", "bundle.zip", "nowhere/")]
    for path in [*pages, stored["links"][0], "/healthz", min(room.umpire.get("/").static_files)]:
        for browser in (Browser(proxy, {"Accept-Encoding": "identity"}), room.umpire):
            assert browser.send("HEAD", path).status in (200, 302, 403, 404), path
            room.play()
    proxy.stop()
    assert room.key not in proxy.output
    assert "Unsolicited response" not in proxy.output
