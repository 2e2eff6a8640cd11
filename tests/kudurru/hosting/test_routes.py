import pytest

from kudurru.hosting import routes

LINUX = """Iface\tDestination\tGateway \tFlags\tRefCnt\tUse\tMetric\tMask\t\tMTU\tWindow\tIRTT
tun0\t00000000\t0500080A\t0003\t0\t0\t0\t00000080\t0\t0\t0
wlp2s0\t00000000\t0101A8C0\t0003\t0\t0\t600\t00000000\t0\t0\t0
enp1s0\t00000000\t0100000A\t0003\t0\t0\t100\t00000000\t0\t0\t0
docker0\t000011AC\t00000000\t0001\t0\t0\t0\t0000FFFF\t0\t0\t0
"""
WINDOWS = """Destination réseau    Masque réseau  Adr. passerelle   Adr. interface Métrique\r
          0.0.0.0          0.0.0.0      192.168.1.1     192.168.1.20    135\r
          0.0.0.0          0.0.0.0   Auf Verbindung         10.0.0.5     25\r
          0.0.0.0        128.0.0.0         10.8.0.5         10.8.0.6      3\r
Itinéraires persistants :\r
          0.0.0.0          0.0.0.0       172.16.0.1       1\r
"""
MACOS = """Destination        Gateway            Flags               Netif Expire
default            link#22            UCSg                utun4
default            192.168.1.1        UGScIg                en0
default            link#24            UCSIg           bridge100      !
127                127.0.0.1          UCS                   lo0
"""


@pytest.mark.parametrize(
    ("table", "line", "expected"),
    [
        (LINUX, routes.LINUX, ["enp1s0", "wlp2s0"]),
        (WINDOWS, routes.WINDOWS, ["10.0.0.5", "192.168.1.20"]),
        (MACOS, routes.MACOS, ["utun4", "en0"]),
    ],
    ids=["Linux", "Windows", "macOS"],
)
def test_default_routes_are_read_from_each_systems_table(table, line, expected):
    assert routes.ways_out(table, line) == expected
