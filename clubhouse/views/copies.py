"""The offer to replace the older copy of a campaign that is here twice."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaign.access import Viewer, for_umpires
from campaign.rules.refusals import Refusal
from campaign.views.pages import page
from club.accounts import signed_in
from clubhouse import copies
from kudurru.common import deleting


@for_umpires
def compare(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    user = signed_in(request)
    others = list(copies.copies_known_to(user, viewer.campaign))
    if not others:
        return redirect("campaign:play", viewer.campaign.key)
    his = next((other for other in others if Viewer(other, user).umpire), None)
    if his and request.method == "POST":
        try:
            kept = copies.replace(
                viewer.campaign, his, request.POST.get("seen", ""), request.POST.get("keep", "")
            )
        except Refusal:
            messages.warning(request, _("One of the copies has changed. Compare them again."))
            return redirect(request.path)
        messages.success(
            request,
            _("One copy is left.") if "keep" in request.POST else _("The older copy has been replaced."),
        )
        return deleting.leave(request, "clubhouse:copies" if others[1:] else "campaign:play", kept.key)
    return page(
        request,
        viewer,
        "clubhouse/copies.html",
        pair=copies.Pair.of(viewer.campaign, his or others[0]),
        his=his,
    )
