"""The umpire's seats: their cards, who holds them, and who umpires with him."""

from urllib.parse import urlsplit

from django.contrib import messages
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Q
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext as _

from campaign.access import Viewer, for_umpires
from campaign.forms.seats import SecondUmpireForm, TieForm
from campaign.models import Seat
from campaign.views.pages import live_page, page
from campaign.views.sign_in import must_ask
from club import devices, people
from club.accounts import signed_in
from kudurru.hosting import network


@for_umpires
def seats(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """Drawn afresh at every poll: a phone that reaches the laptop changes no campaign's version."""
    found = [] if network.hosted() else network.candidates()
    offered, wanted = [each.ip for each in found], request.POST.get("address")
    if wanted is not None and not network.hosted():
        if wanted in ("", *offered):
            network.choose(wanted)
            viewer.campaign.touch()  # The wall shows the address too.
        else:
            messages.error(request, _("This computer no longer has that address."))
        return redirect("campaign:seats", viewer.campaign.key)
    site = network.site(request)
    context = {
        "site": site,
        "other_addresses": [each for each in found if each.ip != urlsplit(site).hostname],
        "chosen": network.chosen() in offered,
        "connected": any(not each.doubtful for each in found),
        "phones": network.other_devices(),
        "hosted": network.hosted(),
    }
    return live_page(request, viewer, "seats", 200, **context)


@for_umpires
def seat(request: HttpRequest, viewer: Viewer, number: int) -> HttpResponse:
    """One seat's secrets, shown only when the umpire asks, since his screen may be on the wall."""
    if number not in viewer.seats:
        raise Http404
    found, sent = viewer.seats[number], request.POST
    tie = TieForm(viewer, found, sent if "tie" in sent else None)
    if "own" in sent:
        return play_it_or_not(signed_in(request), found, plays=sent["own"] != "no")
    if tie.is_valid():
        tie.save()
        messages.success(request, _("Saved. This seat’s results go to that member’s record."))
    elif "tie" not in sent and sent.get("issues") == str(found.issues):
        reissue(request, found, spare="spare" in sent)
        messages.success(request, _("This seat has a new link and code. Its old devices are signed out."))
    if request.method == "POST" and not tie.errors:
        return redirect("campaign:seat", viewer.campaign.key, number)
    member = found.member(found.reign)
    holds = member and Viewer(viewer.campaign, member).player == number
    context = {"seat": found, "member": member if holds else None, "tie": tie, "site": network.site(request)}
    return page(request, viewer, "seat.html", 422 if tie.errors else 200, **context)


@transaction.atomic
def reissue(request: HttpRequest, seat: Seat, spare: bool) -> None:
    """A member gets his seat back with the new card, so his old devices must be put out one by one."""
    seat.campaign.touch()  # Waits for whoever is opening the card.
    spared = seat.member(seat.reign) if spare else None
    theirs = Q(occupancies__seat=seat, occupancies__reign=seat.reign) | Q(
        reigns__seat=seat, reigns__reign=seat.reign
    )
    for user in set(User.objects.filter(theirs)) - {spared}:
        if not people.is_guest(user) and Viewer(seat.campaign, user).player in (None, seat.number):
            devices.put_out(user, seat.campaign.key, seat.number, but=request)
    seat.reissue(sparing=spared)


@transaction.atomic
def play_it_or_not(umpire: User, seat: Seat, plays: bool) -> HttpResponse:
    if not umpire.is_staff:  # A player who helps to umpire holds his own kingdom and no other.
        raise PermissionDenied
    seat.campaign.touch()
    if not plays:
        seat.release(umpire)
    elif must_ask(umpire, seat):
        return redirect(seat.link)
    else:
        seat.admit(umpire)
    return redirect("campaign:play", seat.campaign.key)


@for_umpires
def cards(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return page(request, viewer, "cards.html", site=network.site(request))


@for_umpires
def second_umpire(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    campaign, me, leaver = viewer.campaign, signed_in(request), request.POST.get("remove")
    form = SecondUmpireForm(viewer, request.POST if request.method == "POST" and not leaver else None)
    appointments = campaign.umpires.through.objects.filter(campaign=campaign).select_related("user")
    named = [appointment.user for appointment in appointments.order_by("pk")]
    # The founder stays, nobody removes himself, and a player removes no account.
    accounts = {str(user.pk): user for user in named[1:] if user != me and (me.is_staff or not user.is_staff)}
    helpers = {f"seat-{n}": n for n, seat in viewer.seats.items() if seat.umpiring}
    if leaver in accounts:
        campaign.umpires.remove(accounts[leaver])
    elif leaver in helpers and (me.is_staff or helpers[leaver] != viewer.player):
        campaign.seats.filter(number=helpers[leaver]).update(umpiring=False)
    elif form.is_valid():
        form.save()
    if request.method == "POST" and not form.errors:
        campaign.touch()
        return redirect("campaign:second-umpire", campaign.key)
    umpires = [(str(user.pk), user.username, str(user.pk) in accounts) for user in named]
    umpires += [
        (key, viewer.state.players[n].name, me.is_staff or n != viewer.player) for key, n in helpers.items()
    ]
    return page(
        request, viewer, "second_umpire.html", 422 if form.errors else 200, form=form, umpires=umpires
    )
