"""What the campaign's views share."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import wraps
from typing import Any

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.http import content_disposition_header
from django.utils.text import slugify

from campaign.access import CampaignView, Viewer
from campaign.bots.rehearsal import let_bots_play
from campaign.journal.companions import COMPANIONS
from campaign.journal.writer import Writer, writing
from campaign.presenters import drawn_maps
from campaign.rules.refusals import Refusal
from campaign.wording.refusals import explain


def page(
    request: HttpRequest, viewer: Viewer, template: str, status: int = 200, **context: Any
) -> HttpResponse:
    shared = {"viewer": viewer, "campaign": viewer.campaign, "state": viewer.state}
    return render(
        request, template if "/" in template else f"campaign/{template}", shared | context, status=status
    )


def from_htmx(request: HttpRequest) -> bool:
    return bool(request.htmx)  # type: ignore[attr-defined]


def live_page(
    request: HttpRequest, viewer: Viewer, name: str, status: int = 200, **context: Any
) -> HttpResponse:
    """The whole page for a browser, and only the part that moves for htmx."""
    if not from_htmx(request):
        return page(request, viewer, f"{name}.html", status, **context)
    # A refused form must come back, even if its fold was closed meanwhile.
    unfolded = request.headers.get("Kudurru-Open", "").split() if status == 200 else None
    response = page(request, viewer, f"campaign/parts/live/{name}.html", status, unfolded=unfolded, **context)
    response.content = drawn_maps.without(response.content, request.headers.get("Kudurru-Map", ""))
    return response


def token_of(request: HttpRequest) -> str:
    token = request.POST.get("token", "")
    if not re.fullmatch(r"[\w-]{1,64}", token, re.ASCII):
        raise Refusal("stale")
    return token


@contextmanager
def moving(request: HttpRequest, viewer: Viewer) -> Iterator[Writer]:
    """The writer for one submitted form."""
    with writing(viewer.campaign, viewer.actor, token_of(request)) as writer:
        yield writer
        if writer.campaign.rehearsal:
            let_bots_play(writer)
        for companion in COMPANIONS.values():
            companion.after_move(writer)


def download(content: str | bytes, content_type: str, viewer: Viewer, ending: str) -> HttpResponse:
    name = slugify(viewer.campaign.name, allow_unicode=True) or "kudurru"
    disposition = content_disposition_header(True, f"{name}{ending}") or ""
    return HttpResponse(content, content_type=content_type, headers={"Content-Disposition": disposition})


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
