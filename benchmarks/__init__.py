from collections.abc import Callable

from tests.support.installation import Installation

Install = Callable[[], Installation]  # Makes a new one, which is removed afterwards.
