"""A server's processor time, which other work on the machine disturbs far less than it does the clock's."""

import time

from tests.support.installation import Server


def spent(server: Server) -> float:
    """Seconds so far, in all its threads. Linux only: this is the number that clock_getcpuclockid would give."""
    return time.clock_gettime(~server.process.pid << 3 | 2)
