from copy import copy
from itertools import islice

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django_htmx.http import HttpResponseClientRedirect

from campaign.access import Viewer, campaign_or_404
from campaign.presenters.opening import scenes
from campaign.presenters.public_page import PublicPage
from campaign.presenters.wall import Wall
from campaign.rules.events import InitiativeSet
from campaign.views.pages import from_htmx, page
from campaign.wording.events import Narrator
from kudurru.common.numbers import whole_number
from kudurru.hosting import network

MOST_SCENES = 500


def opening(request: HttpRequest, key: str) -> HttpResponse:
    """The wall replays the latest orders march by march, then goes back to the present."""
    campaign = campaign_or_404(key)
    step = whole_number(request.GET.get("step"), range(MOST_SCENES)) or 0
    if not (found := next(islice(scenes(campaign), step, None), None)):
        wall = reverse("campaign:wall", args=[key])
        return HttpResponseClientRedirect(wall) if from_htmx(request) else redirect(wall)
    then = copy(campaign)
    then.state, event = found
    shown = Wall(PublicPage(then))
    caption = None if isinstance(event, InitiativeSet) else Narrator(shown.brief).tell(event)
    context = {
        "public_page": shown.public_page,
        "wall": shown,
        "site": network.site(request),
        "caption": caption,
    }
    return page(request, Viewer(then), "opening.html", 200, next_step=step + 1, **context)
