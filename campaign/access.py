"""Who is looking at a campaign, and what that lets him do."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property, wraps
from typing import Any, Concatenate

from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db.models import Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django_htmx.http import HttpResponseClientRedirect

from campaign.journal import codec
from campaign.journal.writer import Actor
from campaign.models import Campaign, Occupant, Seat
from campaign.rules.prompt import Prompt
from campaign.rules.state import Player, State
from club.models import Role
from club.people import visitor
from kudurru.common.queries import prepared

campaigns = prepared(lambda key: Campaign.objects.filter(key=key))
seats_of = prepared(lambda campaign: Seat.objects.filter(campaign=campaign))
umpires_of = prepared(
    lambda campaign: Campaign.umpires.through.objects.filter(campaign=campaign).values_list("user")
)


@prepared
def occupancies(campaign: int, user: int) -> QuerySet[Occupant, tuple[int, int, bool]]:
    his = Occupant.objects.filter(seat__campaign=campaign, user=user)
    return his.values_list("seat__number", "reign", "seat__umpiring")


def campaign_or_404(key: str) -> Campaign:
    """For reading: a room's screens share one decoded position. The writer changes a copy of its own."""
    if not (found := campaigns(key)):
        raise Http404
    [campaign] = found
    if state := codec.shared_state(campaign.position):
        campaign.state = state
    return campaign


@dataclass
class Viewer:
    campaign: Campaign
    user: User | None = None

    @property
    def state(self) -> State:
        return self.campaign.state

    def refreshed(self) -> "Viewer":
        return Viewer(campaign_or_404(self.campaign.key), self.user)

    @cached_property
    def seats(self) -> dict[int, Seat]:
        found = {
            seat.number: seat for seat in seats_of(self.campaign.pk) if seat.number in self.state.players
        }
        for seat in found.values():
            seat.campaign = self.campaign
        return found

    @cached_property
    def held(self) -> list[tuple[int, int, bool]]:
        """Each seat of this game that he holds or has held: its number, his reign, and whether it umpires."""
        if self.user is None:
            return []
        return [row for row in occupancies(self.campaign.pk, self.user.pk) if row[0] in self.state.players]

    @cached_property
    def player(self) -> int | None:
        players = self.state.players
        return next((n for n, reign, _ in reversed(self.held) if reign == len(players[n].predecessors)), None)

    @property
    def kingdom(self) -> Player | None:
        return self.state.players[self.player] if self.player else None

    @cached_property
    def umpire(self) -> bool:
        if any(umpiring and number == self.player for number, _, umpiring in self.held):
            return True
        if self.user is None:
            return False
        if umpires := umpires_of(self.campaign.pk):
            return (self.user.pk,) in umpires
        may_inherit = self.user.is_staff or self.user.is_superuser
        return may_inherit and umpired_by(self.user).filter(pk=self.campaign.pk).exists()

    @property
    def lends_his_device(self) -> bool:
        """Any player may borrow an umpire's, to answer from it. Bots do not."""
        return self.umpire and not self.campaign.rehearsal

    def may_answer(self, prompt: Prompt) -> bool:
        return self.umpire or self.player in prompt.players

    @property
    def actor(self) -> Actor:
        if self.user and self.user.is_staff:
            return Actor(self.user.username, self.player, self.umpire, self.user.pk)
        return Actor(
            self.kingdom.name if self.kingdom else "",
            self.player,
            self.umpire,
            self.user.pk if self.user else None,
        )


def umpired_by(user: User) -> QuerySet[Campaign]:
    """One with no umpire falls to the head of its club, or with no club either, to the installation's owner."""
    theirs = Q(umpires=user)
    if user.is_staff:
        theirs |= Q(umpires=None, club__in=user.memberships.filter(role=Role.HEAD).values("club"))
    if user.is_superuser:
        demos = Seat.objects.filter(umpiring=True, campaign__rehearsal=True)  # Their learner umpires them.
        theirs |= Q(umpires=None, club=None) & ~Q(pk__in=demos.values("campaign"))
    return Campaign.objects.filter(theirs)


def taken_part_in(user: User) -> Q:
    return Q(pk__in=umpired_by(user).values("pk")) | Q(pk__in=user.occupancies.values("seat__campaign"))


CampaignView = Callable[Concatenate[HttpRequest, Viewer, ...], HttpResponse]


def for_anyone(view: CampaignView) -> Callable[..., HttpResponse]:
    """Knowing the campaign's key is enough."""

    @wraps(view)
    def find_viewer(request: HttpRequest, key: str, **parameters: Any) -> HttpResponse:
        return view(request, Viewer(campaign_or_404(key), visitor(request)), **parameters)

    return find_viewer


def for_players(view: CampaignView) -> Callable[..., HttpResponse]:
    """Its players and its umpires."""

    @for_anyone
    @wraps(view)
    def check(request: HttpRequest, viewer: Viewer, **parameters: Any) -> HttpResponse:
        if viewer.user is None or (viewer.held and not (viewer.player or viewer.umpire)):
            address = f"{reverse('join')}?{urlencode({'next': request.path})}"
            return (
                HttpResponseClientRedirect(address) if "HX-Request" in request.headers else redirect(address)
            )
        if not (viewer.umpire or viewer.player):
            raise Http404
        return view(request, viewer, **parameters)

    return check


def for_umpires(view: CampaignView) -> Callable[..., HttpResponse]:
    @for_players
    @wraps(view)
    def check(request: HttpRequest, viewer: Viewer, **parameters: Any) -> HttpResponse:
        if not viewer.umpire:
            raise PermissionDenied
        return view(request, viewer, **parameters)

    return check
