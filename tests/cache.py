"""The tests' cache, which makes every test that opens a page twice a check on its kept parts."""

import zlib
from difflib import unified_diff

from django.core.cache.backends.locmem import LocMemCache

ADVICE = "This part reads something that its `kept` tag does not name:"


class Doubting(LocMemCache):
    """Draws each kept part afresh, and fails unless the one that it holds is the same."""

    compared = 0

    def get_or_set(self, key, default, *arguments, **options):
        if key.startswith("kept:") and (held := self.get(key)) is not None:
            Doubting.compared += 1
            old, new = (zlib.decompress(part).decode().splitlines() for part in (held, default()))
            assert old == new, "\n".join([ADVICE, *unified_diff(old, new)])
        return super().get_or_set(key, default, *arguments, **options)
