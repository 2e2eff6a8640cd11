"""Where phones can find this laptop, and whether any has."""

import socket
from collections import Counter
from contextlib import suppress
from ipaddress import ip_address

from django.conf import settings
from django.http import HttpRequest
from django.http.request import split_domain_port

from kudurru.hosting import adapters, data_folder

MOST_VISITORS = 200
USUAL_PORT = 8000
EVERY_NETWORK = "::" if socket.has_dualstack_ipv6() else "0.0.0.0"
ITSELF = ("localhost", "127.0.0.1", "0.0.0.0", "::1", "::")
CHOICE_FILE = "address-for-phones"

listening_on = EVERY_NETWORK  # Until the server says otherwise.
serving_port = USUAL_PORT
visitors: set[str] = set()
asked_for: dict[str, str] = {}  # The host by which each visitor last came.


def port(typed: str) -> int:
    if not 0 <= (number := int(typed)) <= 65535:
        raise ValueError(typed)
    return number


def url(host: str, port: int | str) -> str:
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


def own_name() -> str:
    """What this computer's own browser should ask for."""
    return "localhost" if ip_address(listening_on).is_unspecified else listening_on


def usual_host() -> str:
    """Over IPv6's socket, a proxy would come from ::ffff:127.0.0.1, which is not the address that is trusted."""
    return "0.0.0.0" if hosted() else EVERY_NETWORK


def candidates() -> list[adapters.Address]:
    """Where the server listens as of now: the umpire's choice, then what most phones use, then the likeliest."""
    if not (only := ip_address(listening_on)).is_unspecified:
        return [] if only.is_loopback else [adapters.Address(listening_on, "", doubtful=False)]
    found = [each for each in adapters.survey() if ip_address(each.ip).version <= only.version]
    own, choice = {each.ip for each in found}, chosen()
    phones = Counter(host for visitor, host in asked_for.copy().items() if is_another(visitor, own))
    found.sort(key=lambda each: (each.ip != choice, -phones[each.ip]))
    kept: list[adapters.Address] = []
    for each in found:
        if each.ip == choice or phones[each.ip]:
            kept.append(adapters.Address(each.ip, each.adapter, doubtful=False))
        elif ":" not in each.ip or all(other.adapter != each.adapter for other in kept):
            kept.append(each)  # An adapter has many IPv6 addresses, and one is enough.
    return kept


def addresses() -> list[str]:
    """Those at which phones can reach the server, the best first."""
    return [each.ip for each in candidates() if not each.doubtful]


def chosen() -> str:
    with suppress(OSError):
        return str((settings.DATA_DIR / CHOICE_FILE).read_text(errors="replace"))
    return ""


def choose(address: str) -> None:
    """It holds whenever this computer has that address. An empty one leaves the choice to Kudurru."""
    with data_folder.replacing(settings.DATA_DIR / CHOICE_FILE) as draft:
        draft.write_text(address)


def site(request: HttpRequest) -> str:
    """The address to give to phones, even when the umpire himself uses `localhost`."""
    if settings.PUBLIC_URL:
        return str(settings.PUBLIC_URL)
    host, port = split_domain_port(request.get_host())
    local, choice = host.strip("[]") in ITSELF, chosen()
    if (local or choice) and (found := addresses()) and (local or found[0] == choice):
        return url(found[0], port or 80)
    return f"{request.scheme}://{request.get_host()}"


def note_visitor(request: HttpRequest) -> None:
    visitor = request.META.get("REMOTE_ADDR", "").removeprefix("::ffff:")
    if visitor in visitors or len(visitors) < MOST_VISITORS:
        visitors.add(visitor)
        asked_for[visitor] = split_domain_port(request.META.get("HTTP_HOST", ""))[0].strip("[]")


def is_another(visitor: str, own: set[str]) -> bool:
    return visitor not in own and visitor not in ("", *ITSELF)


def other_devices() -> int:
    own = {each.ip for each in adapters.survey()}
    return sum(is_another(visitor, own) for visitor in visitors.copy())


def hosted() -> bool:
    return bool(settings.PUBLIC_URL)


def known_site() -> str:
    """For a link that is sent away. Never the host that a request claims, which its sender chooses."""
    return str(settings.PUBLIC_URL) or url(next(iter(addresses()), "localhost"), serving_port)
