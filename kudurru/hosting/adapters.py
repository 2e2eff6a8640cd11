"""This computer's addresses, and how likely each is to be on the hall's network."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from ipaddress import IPv4Interface, IPv6Interface, ip_address, ip_interface, ip_network

import ifaddr

from kudurru.hosting import routes

# Words in an adapter's name. A VPN often holds the default route, so that tells nothing in its favour.
TUNNELS = re.compile(
    r"^(u?tun|tap|wg|ppp|ipsec|gpd|zt|feth)|vpn|tunnel|wintun|tap-|wireguard|tailscale|zerotier|nordlynx"
    r"|proton|mullvad|hamachi|anyconnect|fortinet|pangp|juniper|warp"
)
VIRTUAL = (
    *("docker", "podman", "veth", "br-", "virbr", "lxc", "lxd", "cni", "wsl", "virtual"),
    *("vbox", "vmnet", "vmware", "vnic", "parallels", "bridge"),
)
# Windows's and macOS's own hotspots, which are on adapters with virtual names.
HOTSPOTS = ("192.168.137.1", "192.168.2.1")
# A computer on an IPv6-only network gives itself one of these, which never leaves it (RFC 7335).
TRANSLATED = ip_network("192.0.0.0/29")
# Python's `is_private` also takes in Teredo and 6to4, which come from the internet.
PRIVATE = [ip_network(each) for each in ("10.0.0.0/8", "172.16.0.0/12", "192.168.0.0/16", "fc00::/7")]


@dataclass(frozen=True)
class Address:
    ip: str
    adapter: str
    doubtful: bool
    """It is a VPN's or a virtual machine's, by the look of it."""


def survey() -> list[Address]:
    """The likeliest first."""
    ways_out, ranked = routes.defaults(), []
    for adapter in ifaddr.get_adapters():
        name, own = adapter.nice_name.lower(), list(reachable(adapter))
        ways = {adapter.name, *(str(address.ip) for address in own)}
        route = next((rank for rank, way in enumerate(ways_out) if way in ways), len(ways_out))
        for address in own:
            hotspot = str(address.ip) in HOTSPOTS
            # A virtual switch that holds a default route stands for the real adapter.
            virtual = any(word in name for word in VIRTUAL) and route == len(ways_out) and not hotspot
            no_room_for_phones = address.version == 4 and address.network.prefixlen >= 30
            doubtful = virtual or no_room_for_phones or bool(TUNNELS.search(name))
            rank = (doubtful, address.version, route, not hotspot, not address.ip.is_private)
            ranked.append((rank, Address(str(address.ip), adapter.nice_name, doubtful)))
    return [address for _rank, address in sorted(ranked, key=lambda pair: pair[0])]


def reachable(adapter: ifaddr.Adapter) -> Iterator[IPv4Interface | IPv6Interface]:
    """Leaves out what an unplugged adapter gives itself, and whatever else no other device could open."""
    for each in adapter.ips:
        address = ip_interface((each.ip if isinstance(each.ip, str) else each.ip[0], each.network_prefix))
        ip = address.ip
        if not (ip.is_loopback or ip.is_link_local or ip.is_unspecified or ip in TRANSLATED):
            yield address


def is_neighbour(peer: str) -> bool:
    """It is on loopback, on a private range, or on a network that this computer is attached to."""
    ip = ip_address(peer.removeprefix("::ffff:") if "." in peer else peer)
    if ip.is_loopback or ip.is_link_local or any(ip in network for network in PRIVATE):
        return True
    return any(ip in own.network for adapter in ifaddr.get_adapters() for own in reachable(adapter))
