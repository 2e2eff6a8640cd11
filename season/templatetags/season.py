"""What a campaign's pages show of its season."""

from datetime import datetime
from typing import Any

from django import template
from django.template import Context
from django.utils.text import capfirst
from django.utils.translation import gettext as _

from campaign.models import Campaign
from campaign.rules.state import Player
from season import wishes, wording
from season.companion import season_of
from season.forms import WishesForm
from season.models import Booking, Season
from season.nights import Nights
from season.results import Fixture, fixtures

register = template.Library()
register.filter("day", wording.day)


@register.simple_tag(takes_context=True)
def moment(context: Context, at: datetime) -> str:
    return wording.moment(context["state"], at)


@register.simple_tag(takes_context=True)
def appointment(context: Context, booking: Booking) -> str:
    return capfirst(wording.appointment(context["state"], booking, context["viewer"].player))


def with_page(context: Context) -> dict[str, Any]:
    return {str(name): value for name, value in context.flatten().items()}


def looked_up(context: Context) -> tuple[Season | None, list[Fixture]]:
    """Once for a page."""
    request, campaign = context["request"], context["campaign"]
    if not hasattr(request, "season"):
        season = season_of(campaign)
        request.season = season, fixtures(season, campaign.state, season.now()) if season else []
    found: tuple[Season | None, list[Fixture]] = request.season
    return found


def next_for(campaign: Campaign, season: Season | None, found: list[Fixture], player: int | None) -> str:
    state = campaign.state
    if not season:
        return _("The umpire has yet to give the club’s nights.")
    if state.ended or state.adjourned:
        return ""
    if season.deadline:
        due = (
            _("Next: orders are due by %(moment)s")
            if season.stage == "orders"
            else _("Next: investments are due by %(moment)s")
        )
        return due % {"moment": wording.moment(state, season.deadline)}
    own = next((each for each in found if player in each.battle.sides), None)
    if own and not own.battle.reported:
        return _("Next: %(what)s") % {"what": wording.appointment(state, own.booking, player)}
    nights, today = Nights(season, state.time_zone), season.now()
    if coming := [night for night in nights.of_turn(season.turn) if night >= nights.day_of(today)]:
        return _("Next club night: %(day)s") % {"day": wording.day(coming[0])}
    return _("The next turn opens once every report stands.")


@register.simple_tag
def next_in(campaign: Campaign, player: int | None) -> str:
    season = season_of(campaign)
    return next_for(
        campaign, season, fixtures(season, campaign.state, season.now()) if season else [], player
    )


@register.inclusion_tag("season/parts/next.html", takes_context=True)
def whats_next(context: Context) -> dict[str, Any]:
    (season, found), viewer = looked_up(context), context["viewer"]
    return with_page(context) | {
        "season": season,
        "next": next_for(viewer.campaign, season, found, viewer.player),
        "troubles": [each for each in found if each.overdue] if viewer.umpire else [],
    }


@register.inclusion_tag("season/parts/fixture.html", takes_context=True)
def own_fixture(context: Context) -> dict[str, Any]:
    (season, found), viewer = looked_up(context), context["viewer"]
    fixture = next((each for each in found if viewer.player in each.battle.sides), None)
    shown: dict[str, Any] = {"fixture": fixture}
    if season and fixture and fixture.battle.reported and not fixture.battle.contested:
        report = context["player_page"].battle_forms[fixture.battle.number].get("report")
        own = wishes.of_turn(season, viewer.state).get(viewer.player)
        stakes = wishes.stakes(viewer.state, fixture.battle, viewer.player)
        request = context["request"]
        sent = request.POST if request.resolver_match.view_name == "season:wishes" else None
        shown |= {
            "report": report,
            "stakes": stakes,
            "wished": own,
            "form": WishesForm(stakes, own, sent),
        }
    return with_page(context) | shown


@register.inclusion_tag("season/parts/nights.html", takes_context=True)
def nights_offered(context: Context, player: Player, filed: bool) -> dict[str, Any]:
    """On a sheet of orders: each of the turn's nights, and whether he can come."""
    request, state = context["request"], context["state"]
    if not (season := season_of(context["campaign"])):
        return {}
    nights = Nights(season, state.time_zone).of_turn(state.turn.number)
    if request.method == "POST":
        ticked = request.POST.getlist("can_come")
        return {"nights": [(night, night.isoformat() in ticked) for night in nights]}
    away = (
        set(season.absences.filter(player=player.number).values_list("night", flat=True)) if filed else set()
    )
    return {"nights": [(night, night not in away) for night in nights]}
