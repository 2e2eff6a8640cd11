"""A laptop that sleeps takes the wall and every phone with it, and nobody touches it during a battle."""

import logging
import threading
from collections.abc import Callable
from contextlib import AbstractContextManager

from wakepy import keep

from kudurru.common import background
from kudurru.common.terminal import gettext as _

EVERY = 30  # Seconds.

logger = logging.getLogger(__name__)


def as_long_as(needed: Callable[[], bool]) -> AbstractContextManager[None]:
    def watch(leaving: threading.Event) -> None:
        while not leaving.is_set():
            if not needed():
                leaving.wait(EVERY)
                continue
            # The screen stays on too: it may be the wall, and many laptops sleep as soon as it is off.
            with keep.presenting(on_fail=warn):
                while not leaving.wait(EVERY) and needed():
                    pass

    return background.running("awake", watch)


def warn(failure: object) -> None:
    logger.warning(_("Kudurru cannot keep this computer awake. Turn sleep off in its settings for the day."))
