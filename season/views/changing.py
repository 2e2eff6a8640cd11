from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect

from campaign.access import CampaignView, Viewer
from campaign.rules.refusals import Refusal
from campaign.views.pages import moving
from campaign.wording.refusals import explain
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


def explains_refusals(on: str) -> Callable[[CampaignView], CampaignView]:
    """A refusal becomes a warning on that page of the campaign."""

    def decorate(view: CampaignView) -> CampaignView:
        @wraps(view)
        def explained(request: HttpRequest, viewer: Viewer, /, **parameters: Any) -> HttpResponse:
            try:
                return view(request, viewer, **parameters)
            except Refusal as refusal:
                messages.warning(request, explain(refusal, viewer.state))
                return redirect(on, viewer.campaign.key)

        return explained

    return decorate
