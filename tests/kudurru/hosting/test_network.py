"""The address in the QR code. Adapters and phones are only described: nothing is sent to these addresses."""

import socket
from ipaddress import ip_interface

import ifaddr
import pytest
from django.test import Client

from kudurru.hosting import adapters, channels, network, routes
from tests.support.games import StoredGame

WIFI, VPN = {"en0": "192.168.1.20/24"}, {"utun4": "10.8.0.6/24"}
CABLE = {"en5": "10.0.0.5/24"}
WINDOWS_HOTSPOT = {"Microsoft Wi-Fi Direct Virtual Adapter #2": "192.168.137.1/24"}
UNPLUGGED = {"Realtek PCIe GbE Family Controller": "169.254.12.7/16 fe80::1/64"}
IPHONE = {"en0": "fe80::1/64 192.0.0.2/32 2001:db8::7/64 2001:db8::8/64"}


@pytest.fixture
def plug(monkeypatch, settings, tmp_path):
    settings.DATA_DIR = tmp_path
    for name, value in {"listening_on": "::", "visitors": set(), "asked_for": {}}.items():
        monkeypatch.setattr(network, name, value)

    def described(text):
        ip, prefix = (address := ip_interface(text)).ip, address.network.prefixlen
        return ifaddr.IP(str(ip) if ip.version == 4 else (str(ip), 0, 0), prefix, "")

    def plug(adapters, *ways_out):
        listed = ({"lo0": "127.0.0.1/8 ::1/128"} | adapters).items()
        found = [ifaddr.Adapter(name, name, list(map(described, ips.split()))) for name, ips in listed]
        monkeypatch.setattr(ifaddr, "get_adapters", lambda: found)
        monkeypatch.setattr(routes, "defaults", lambda: list(ways_out))

    return plug


@pytest.fixture
def game(umpire):
    return StoredGame(umpire, 2)


@pytest.fixture
def desk(umpire):
    client = Client(headers={"Host": "localhost:8000"})
    client.force_login(umpire)
    return client


def come(visitor, host):
    Client(REMOTE_ADDR=visitor, headers={"Host": f"{host}:8000"}).get("/help/")


@pytest.mark.parametrize(
    ("adapters", "ways_out", "expected"),
    [
        (UNPLUGGED | WINDOWS_HOTSPOT, [], ["192.168.137.1"]),
        ({"Intel Ethernet": "10.1.1.1/24"} | WINDOWS_HOTSPOT, [], ["192.168.137.1", "10.1.1.1"]),
        (VPN | WIFI, ["utun4", "en0"], ["192.168.1.20"]),
        ({"TAP-Windows Adapter V9": "10.8.0.6/24"} | WIFI, ["10.8.0.6"], ["192.168.1.20"]),
        ({"office": "10.8.0.6/32"} | WIFI, ["office"], ["192.168.1.20"]),
        ({"bridge100": "10.211.55.2/24", "vnic1": "10.37.129.2/24"} | WIFI, [], ["192.168.1.20"]),
        ({"bridge100": "192.168.2.1/24"}, [], ["192.168.2.1"]),
        (IPHONE, ["en0"], ["2001:db8::7"]),
        ({"en0": "2001:db8::7/64 172.20.10.2/28"}, ["en0"], ["172.20.10.2"]),
        (CABLE | WIFI, ["en0"], ["192.168.1.20", "10.0.0.5"]),
        (WIFI | CABLE, ["10.0.0.5", "192.168.1.20"], ["10.0.0.5", "192.168.1.20"]),
        (
            {"Hyper-V Virtual Ethernet": "172.22.0.1/20", "Hyper-V Virtual Ethernet #2": "192.168.1.9/24"},
            ["192.168.1.9"],
            ["192.168.1.9"],
        ),
        (UNPLUGGED | VPN | {"docker0": "172.17.0.1/16"}, [], []),
    ],
)
def test_phones_are_given_the_addresses_that_they_can_reach(plug, adapters, ways_out, expected):
    plug(adapters, *ways_out)
    assert network.addresses() == expected


def test_an_ipv6_address_is_given_in_brackets_and_only_if_the_server_listens_there(plug, game, desk):
    plug(IPHONE)
    assert "http://[2001:db8::7]:8000" in desk.get(game.url("wall/")).text
    network.listening_on = "0.0.0.0"
    assert network.addresses() == []


def test_the_address_that_most_phones_use_comes_first_while_the_computer_has_it(plug, db):
    plug(WIFI | WINDOWS_HOTSPOT, "en0")
    for itself in ("::1", "::ffff:192.168.137.1"):
        come(itself, "192.168.137.1")
    assert (network.addresses()[0], network.other_devices()) == ("192.168.1.20", 0)
    for phone in ("::ffff:192.168.137.40", "192.168.137.41"):
        come(phone, "192.168.137.1")
    come("192.168.1.30", "192.168.1.20")
    assert (network.addresses()[0], network.other_devices()) == ("192.168.137.1", 3)
    plug(WIFI, "en0")
    assert network.addresses() == ["192.168.1.20"]


def test_a_phone_cannot_put_an_address_of_its_own_in_the_code(plug, db):
    plug(WIFI)
    come("192.168.1.30", "192.168.1.30")
    assert network.addresses() == ["192.168.1.20"]


def test_the_umpires_choice_goes_on_the_wall_and_the_cards_until_he_takes_it_back(plug, game, desk):
    def shown():
        pages = [desk.get(game.url(page)).text for page in ("seats/", "seats/cards/")]
        pages.append(Client(headers={"Host": "192.168.1.20:8000"}).get(game.url("wall/")).text)
        return {"http://10.8.0.6:8000" in page for page in pages}

    plug(WIFI | VPN, "en0")
    come("192.168.1.30", "192.168.1.20")
    assert 'name="address" value="10.8.0.6"' in desk.get(game.url("seats/")).text
    version = game.campaign.version
    desk.post(game.url("seats/"), {"address": "10.8.0.6"})
    assert (shown(), game.reload().campaign.version) == ({True}, version + 1)
    plug(WIFI)
    assert shown() == {False}
    plug(WIFI | VPN)
    assert shown() == {True}
    desk.post(game.url("seats/"), {"address": ""})
    assert shown() == {False}


def test_an_address_that_has_gone_cannot_be_chosen(plug, game, desk):
    plug(WIFI)
    reply = desk.post(game.url("seats/"), {"address": "10.8.0.6"}, follow=True)
    assert ("no longer has that address" in reply.text, network.chosen()) == (True, "")


def test_a_hosted_site_offers_no_address_and_listens_where_its_proxy_is_trusted(plug, game, desk, settings):
    plug(WIFI | VPN)
    settings.PUBLIC_URL = "https://kudurru.example.org"
    assert "10.8.0.6" not in desk.post(game.url("seats/"), {"address": "10.8.0.6"}).text
    assert (network.chosen(), network.usual_host()) == ("", "0.0.0.0")


def test_with_no_usable_network_the_umpire_is_told_and_no_code_leads_to_localhost(plug, game, desk):
    plug(UNPLUGGED)
    assert "on no network that phones can reach" in desk.get(game.url("seats/")).text
    for page in ("seats/", "wall/", "seats/cards/"):
        assert 'class="qr"' not in desk.get(game.url(page)).text, page
    plug(WIFI)
    for page in ("seats/", "wall/", "seats/cards/"):
        assert 'class="qr"' in desk.get(game.url(page)).text, page


@pytest.mark.parametrize(
    ("peer", "answered"),
    [
        *(
            (peer, True)
            for peer in ("127.0.0.1", "::1", "::ffff:10.1.2.3", "172.31.0.9", "fd00::9", "fe80::9%en0")
        ),
        *((peer, True) for peer in ("2001:db8::99", "203.0.113.9", "::ffff:203.0.113.9")),
        *((peer, False) for peer in ("2001:db8:1::99", "198.51.100.9", "::ffff:198.51.100.9", "172.32.0.9")),
        *((peer, False) for peer in ("2002:c633:6409::1", "2001:0:c633:6409::1", "100.64.0.9")),
    ],
)
def test_a_laptop_answers_only_its_neighbours(plug, peer, answered):
    plug(IPHONE | {"en5": "203.0.113.5/24"})
    assert adapters.is_neighbour(peer) == answered


def test_a_stranger_is_hung_up_on_unread(plug):
    plug(IPHONE)
    ours, theirs = socket.socketpair()
    with ours, theirs:
        channels.neighbours_only(None, ours, ("2001:db8:1::99", 50000, 0, 0))
        assert theirs.recv(1) == b""
