"""Every address that the site answers."""

from django.urls import URLResolver, get_resolver


def routes(patterns, namespace="", parameters=()):
    for pattern in patterns:
        found = (*parameters, *pattern.pattern.regex.groupindex)
        if isinstance(pattern, URLResolver):
            yield from routes(
                pattern.url_patterns, f"{pattern.namespace}:" if pattern.namespace else namespace, found
            )
        else:
            yield f"{namespace}{pattern.name}", found


# The reference is open to all, and its own tests fetch each of its pages as a stranger.
ROUTES = [route for route in routes(get_resolver().url_patterns) if not route[0].startswith("rules_aoc:")]
