"""Waitress, set up for a room of phones that each ask once a second."""

import errno
import gc
import signal
import socket
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

from django.conf import settings
from django.core.management import CommandError
from django.core.wsgi import get_wsgi_application
from django.db import DatabaseError, connection
from django.urls import reverse
from django.utils.translation import gettext as _
from waitress.server import create_server

from kudurru.common import files
from kudurru.hosting import network
from kudurru.hosting.channels import Channel, SlowLane, neighbours_only

THREADS = 4
# SQLite has one writer at a time. Each move that waits for an import holds a thread, and polls need one too.
THREADS_ON_SQLITE = 16
# Each screen holds one connection, and several while a page loads. Windows can watch 512 at most.
CONNECTIONS = 500 if sys.platform == "win32" else 1500


def listen(host: str | None, port: int) -> socket.socket:
    """Before anything else is done. Waitress's own socket would share a busy port in silence on Windows."""
    host = (network.usual_host() if host is None else host).strip("[]")
    try:
        if host == "::":  # Windows and macOS would let it share a port that is busy over IPv4 alone.
            socket.create_server(("0.0.0.0", port)).close()
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except (OSError, TypeError) as error:  # A name that no host could have gives the second.
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            message = _(
                "Port %(port)d is busy: Kudurru may be running already. Stop it, or choose another port with --port."
            )
        else:
            message = (
                _("Kudurru cannot listen on %(host)s, port %(port)d. Check --host and --port.")
                + " (%(cause)s)"
            )
        raise CommandError(message % {"host": host, "port": port, "cause": error}) from error
    network.listening_on = listener.getsockname()[0]
    return listener


@contextmanager
def serving(listener: socket.socket, *, to_anyone: bool) -> Iterator[Callable[[], None]]:
    """Gives a function that serves until it is told to stop, and lets the moves under way finish."""
    server = create_server(
        get_wsgi_application(),
        asyncore_use_poll=True,  # `select` cannot watch more than 1,024 files.
        sockets=[listener],
        threads=THREADS_ON_SQLITE if connection.vendor == "sqlite" else THREADS,
        connection_limit=allow_open_files(2 * CONNECTIONS) // 2,
        recv_bytes=256 * 1024,  # So that an upload needs few of the loop's looks.
        channel_timeout=30,
        cleanup_interval=10,
        max_request_header_size=32 * 1024,
        max_request_body_size=files.LARGEST_REQUEST,
        log_socket_errors=False,
        ident="Kudurru",
        **behind_a_proxy(),
    )
    server.channel_class = Channel if to_anyone else neighbours_only  # type: ignore[union-attr]
    slow_lane = SlowLane(server)
    reverse("home")  # Imports every view now, and not while the first visitor waits.
    gc.freeze()  # What is loaded stays, so no request need pause while it is searched for garbage.
    for number in (signal.SIGINT, signal.SIGTERM):
        signal.signal(number, stop)
    if sys.platform != "win32" and signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:  # As under nohup.
        signal.signal(signal.SIGHUP, stop)
    with suppress(KeyboardInterrupt):
        yield server.run
    slow_lane.dispatcher.shutdown()
    server.task_dispatcher.shutdown()
    empty_the_log()


def stop(*caught: object) -> None:
    signal.signal(signal.SIGTERM, signal.SIG_IGN)
    if sys.platform != "win32":  # A closing terminal and its shell each hang up.
        signal.signal(signal.SIGHUP, signal.SIG_IGN)
    raise KeyboardInterrupt


def behind_a_proxy() -> dict[str, Any]:
    """Only the proxy is believed about who is asking: anyone could write those headers."""
    if not settings.PUBLIC_URL:
        return {}
    return {
        "url_scheme": settings.PUBLIC_URL.partition(":")[0],
        "trusted_proxy": settings.TRUSTED_PROXY,
        "trusted_proxy_count": settings.PROXY_COUNT,
        "trusted_proxy_headers": {"x-forwarded-for", "x-forwarded-proto"},
    }


def allow_open_files(wanted: int) -> int:
    """Returns how many of them may be opened. macOS starts at 256."""
    if sys.platform == "win32":
        return wanted
    import resource

    allowed, ceiling = resource.getrlimit(resource.RLIMIT_NOFILE)
    if allowed == resource.RLIM_INFINITY or allowed >= wanted:
        return wanted
    with suppress(OSError, ValueError):
        reachable = wanted if ceiling == resource.RLIM_INFINITY else min(wanted, ceiling)
        resource.setrlimit(resource.RLIMIT_NOFILE, (reachable, ceiling))
    return resource.getrlimit(resource.RLIMIT_NOFILE)[0]


def empty_the_log() -> None:
    """Leave SQLite as one file that can be copied, with no old bid in its write-ahead log."""
    if connection.vendor == "sqlite":
        with suppress(DatabaseError), connection.cursor() as cursor:  # On a full disk, the log stays valid.
            cursor.execute("PRAGMA wal_checkpoint(TRUNCATE)")
