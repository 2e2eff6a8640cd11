"""An army that is made from a play page takes the field there."""

from urllib.parse import urlsplit

from django.contrib import messages
from django.http import HttpRequest, QueryDict
from django.urls import Resolver404, resolve
from django.utils.translation import gettext as _

from armies.army import Army
from campaign.access import Viewer
from campaign.journal.writer import writing
from campaign.models import Campaign
from campaign.rules.actions import ChooseArmy
from campaign.rules.refusals import Refusal
from campaign.systems.founding import muster
from campaign.wording.refusals import explain
from kudurru.common.numbers import whole_number


def field_army(request: HttpRequest, army: Army, way_back: str) -> None:
    """The way back says for whom, since an umpire may be acting for a player."""
    address = urlsplit(way_back)
    if not (campaign := _played_at(address.path)):
        return
    viewer, wanted = Viewer.of(request, campaign), QueryDict(address.query).get("army-of")
    number = whole_number(wanted, viewer.seats) or viewer.player
    if number is None or not (viewer.umpire or number == viewer.player):
        return
    names = {"player": viewer.state.players[number].name, "army": army.name}
    try:
        with writing(campaign, viewer.actor) as writer:
            if writer.state.players[number].army != muster(army):
                writer.do(ChooseArmy(number, muster(army)))
    except Refusal as refusal:
        too_late = _("It is too late to change armies: %(player)s keeps the same one.") % names
        unfit = refusal.code == "army_of_another_system"
        messages.warning(request, explain(refusal, viewer.state) if unfit else too_late)
    else:
        messages.success(request, _("%(player)s now leads “%(army)s”.") % names)


def _played_at(path: str) -> Campaign | None:
    try:
        page = resolve(path)
    except Resolver404:
        return None
    return (
        Campaign.objects.filter(key=page.kwargs["key"]).first() if page.view_name == "campaign:play" else None
    )
