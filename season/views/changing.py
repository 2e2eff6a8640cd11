from collections.abc import Iterator
from contextlib import contextmanager

from django.http import Http404, HttpRequest

from campaign.access import Viewer
from campaign.views.pages import moving
from season.clock import Clock
from season.companion import season_of


@contextmanager
def changing(request: HttpRequest, viewer: Viewer) -> Iterator[Clock]:
    """The calendar, under its campaign's lock. The clock runs afterwards, as after any move."""
    with moving(request, viewer) as writer:
        if not (season := season_of(writer.campaign)):
            raise Http404
        yield Clock(writer, season)
        season.save()
