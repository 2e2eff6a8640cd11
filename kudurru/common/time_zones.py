from functools import cache
from zoneinfo import available_timezones

known = cache(available_timezones)


def is_time_zone(name: str) -> bool:
    """Trying `ZoneInfo(name)` would take the name for a path, and can fail in as many ways."""
    return name in known()
