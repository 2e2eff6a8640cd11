"""A battle's date, and its players' wishes."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaign.access import Viewer, for_players
from campaign.journal.writer import Writer
from campaign.rules import actions as a
from campaign.rules import game
from campaign.rules.phases import battles
from campaign.rules.refusals import Refusal
from campaign.rules.state import UMPIRE
from campaign.views.pages import explains_refusals, page
from campaign.views.play import move
from season import booking, wishes
from season.companion import season_of
from season.forms import MomentForm, WishesForm
from season.models import Booking
from season.nights import Nights
from season.views.changing import changing


@require_POST
@for_players
def wish(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    """The same tap may confirm the report, so that he comes once."""
    key = request.POST.get("prompt")

    def note(writer: Writer) -> None:
        state, season = writer.state, season_of(writer.campaign)
        reports = (
            p for p in game.prompts(state) if p.action is a.Report and writer.campaign.key_of(p) == key
        )
        if not season or not (prompt := next(reports, None)):
            raise Refusal("report_changed")
        battle, player = state.turn.battles[prompt.subject - 1], viewer.player
        if not player or player not in prompt.players or not battle.reported:
            raise Refusal("not_yours")
        stored = wishes.of_turn(season, state).get(player)
        form = WishesForm(wishes.stakes(state, battle, player), stored, request.POST)
        if not form.is_valid():
            raise Refusal("bad_wishes")
        if form.overtaken:
            raise Refusal("wishes_replaced")
        reign = state.players[player].reign
        season.wishes.update_or_create(
            turn=state.turn.number, player=player, reign=reign, defaults=form.cleaned_data
        )
        if "confirm" in request.POST and not battle.claim_of(UMPIRE):
            writer.do(battles.endorsement(battle, battle.claims[-1], player), key)
        else:
            messages.success(request, _("Your wishes are noted."))

    return move(request, viewer, note)


@for_players
@explains_refusals(on="campaign:play")
def date(request: HttpRequest, viewer: Viewer, pk: int) -> HttpResponse:
    """A player proposes a date and the other accepts it. An umpire simply sets it."""
    state, sent = viewer.state, request.POST
    found = get_object_or_404(Booking, pk=pk, season=viewer.campaign.pk)
    if not (viewer.umpire or viewer.player in found.sides):
        raise PermissionDenied
    form = MomentForm(
        Nights(found.season, state.time_zone), sent if "day" in sent and "accept" not in sent else None
    )
    if "accept" in sent or form.is_valid():
        with changing(request, viewer) as clock:
            found = get_object_or_404(clock.season.bookings, pk=pk)
            current = (found.turn, "battles") == (clock.state.turn.number, clock.state.phase)
            if not current or sent.get("seen") != found.version:
                raise Refusal("stale")
            if "accept" in sent:
                if (
                    not found.proposed_at
                    or viewer.player == found.proposed_by
                    or viewer.player not in found.sides
                ):
                    raise Refusal("not_yours")
                booking.move_to(clock.season, clock.nights, found, found.proposed_at)
            elif viewer.umpire and (viewer.player not in found.sides or "set" in sent):
                booking.move_to(clock.season, clock.nights, found, form.moment())
            else:
                found.proposed_at, found.proposed_by = form.moment(), viewer.player
                found.save()
                clock.notifier.proposal(found)
        return redirect("campaign:play", viewer.campaign.key)
    return page(request, viewer, "season/date.html", 422 if form.errors else 200, booking=found, form=form)
