"""Work that goes on beside the server, until it stops."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager


@contextmanager
def running(
    name: str,
    work: Callable[[threading.Event], None],
    wake: threading.Event | None = None,
    patience: float | None = None,
) -> Iterator[None]:
    """`work` is handed an event that tells it to finish, and is then waited for, at most `patience` seconds.

    If it sleeps on another event, give that as `wake`.
    """
    leaving = threading.Event()
    thread = threading.Thread(target=work, args=[leaving], name=name, daemon=True)
    thread.start()
    try:
        yield
    finally:
        leaving.set()
        if wake:
            wake.set()
        thread.join(patience)
