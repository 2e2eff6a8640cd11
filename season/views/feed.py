"""Someone's deadlines and battles, for his calendar program."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404
from django.urls import reverse
from django.utils import timezone, translation
from django.utils.translation import gettext as _
from icalendar import Calendar, Event

from campaign.models import Campaign
from campaign.presenters.listing import listed_for
from club.models import Contact
from kudurru.hosting import network
from season import wording
from season.models import Season

BATTLE_LASTS, DEADLINE_LASTS = timedelta(hours=3), timedelta(minutes=15)


def feed(request: HttpRequest, secret: str) -> HttpResponse:
    contact = get_object_or_404(Contact, feed_key=secret)
    seasons = Campaign.objects.filter(
        seats__occupants__user=contact.pk, season__isnull=False, rehearsal=False
    )
    calendar = Calendar({"version": "2.0", "prodid": "-//Kudurru//Season//EN", "x-wr-calname": "Kudurru"})
    with translation.override(contact.language):
        for listed in listed_for(contact.user, seasons.distinct().select_related("season")):
            for event in events(listed.campaign.season, listed.player) if listed.player else ():
                calendar.add_component(event)
    return HttpResponse(calendar.to_ical(), content_type="text/calendar; charset=utf-8")


def events(season: Season, player: int) -> Iterator[Event]:
    campaign, state = season.campaign, season.campaign.state

    def event(name: str, start: datetime, lasts: timedelta, summary: str, sequence: int) -> Event:
        made = Event()
        details = {
            "uid": f"{name}-{season.pk}-{player}@kudurru",
            "sequence": sequence,
            "dtstamp": timezone.now(),
            "dtstart": start,
            "dtend": start + lasts,
            "summary": " ".join(f"{campaign.name} · {summary}".split()),
            "url": network.known_site() + reverse("campaign:play", args=[campaign.key]),
        }
        for field, value in details.items():
            made.add(field, value)
        return made

    if season.deadline and not season.paused_at:
        summary = _("Orders are due") if season.stage == "orders" else _("Investments are due")
        yield event(
            f"{season.stage}-{season.turn}", season.deadline, DEADLINE_LASTS, summary, campaign.version
        )
    for booking in season.bookings.filter(turn__lte=state.turn.number):
        # Not one that a rewind has undone, nor one that waits for an adjournment to end.
        stands = (
            booking.turn < state.turn.number
            or (state.turn.battles and not season.paused_at)
            or state.turn.settlements
        )
        if booking.at and player in booking.sides and stands:
            summary = wording.pairing(state, booking.sides, player)
            table = ", " + _("table %(number)d") % {"number": booking.table} if booking.table else ""
            yield event(f"battle-{booking.turn}", booking.at, BATTLE_LASTS, summary + table, booking.moves)
