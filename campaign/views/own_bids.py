"""Only the browser that typed a bid can uncover it. It keeps it in a cookie, so that no second copy is stored."""

from typing import Any

from django.core import signing
from django.http import HttpRequest, HttpResponse

from campaign.access import Viewer
from campaign.models import Campaign
from campaign.rules import actions as a
from club.people import visitor

COOKIE = "bid"


def signer(request: HttpRequest) -> signing.Signer:
    """Signing out voids the cookie."""
    return signing.Signer(salt=f"own bid {request.session.session_key}")


def round_of(campaign: Campaign) -> str:
    turn = campaign.state.turn
    return f"{campaign.key}-{campaign.rewinds}-{turn.number}-{len(turn.rounds)}"


def envelope(viewer: Viewer, player: int | None) -> str:
    return f"{round_of(viewer.campaign)}/{viewer.state.turn.sealed.get(player or 0)}"


def note(request: HttpRequest, campaign: Campaign, bid: a.Bid) -> None:
    viewer = Viewer(campaign, visitor(request))
    written = {
        "player": bid.subject,
        "envelope": envelope(viewer, bid.subject),
        "amounts": None if viewer.lends_his_device else bid.amounts,
    }
    request.COOKIES[COOKIE] = signer(request).sign_object(written)


def typed(request: HttpRequest, viewer: Viewer) -> dict[str, Any] | None:
    """What this browser typed in the present round, while its player has a bid sealed."""
    try:
        written: dict[str, Any] = signer(request).unsign_object(request.COOKIES.get(COOKIE, ""))
    except signing.BadSignature:
        return None
    this_round = written["envelope"].startswith(f"{round_of(viewer.campaign)}/")
    sealed = written["player"] == viewer.player and viewer.player in viewer.state.turn.sealed
    return written if this_round and sealed else None


def replaced(request: HttpRequest, viewer: Viewer) -> bool:
    written = typed(request, viewer)
    return written is not None and written["envelope"] != envelope(viewer, viewer.player)


def read(request: HttpRequest, viewer: Viewer) -> dict[str, int] | None:
    written = typed(request, viewer)
    if not written or written["amounts"] is None or viewer.lends_his_device or replaced(request, viewer):
        return None
    return {lot: amount for lot, amount in written["amounts"].items() if amount}


def keep(request: HttpRequest, viewer: Viewer, response: HttpResponse) -> HttpResponse:
    """The cookie goes once the bid is opened or void."""
    path = viewer.campaign.get_absolute_url()
    if COOKIE in request.COOKIES and not typed(request, viewer):
        response.delete_cookie(COOKIE, path)
    elif COOKIE in request.COOKIES and request.method == "POST":
        value, secure = request.COOKIES[COOKIE], request.is_secure()
        response.set_cookie(COOKIE, value, path=path, secure=secure, httponly=True, samesite="Lax")
    return response
