"""What the campaign asks of its calendar: see `campaign.journal.companions`."""

from datetime import date, time
from typing import Annotated, Any

from django.http import QueryDict
from pydantic import AwareDatetime, BaseModel, ConfigDict, Field

from campaign.journal.writer import Writer
from campaign.models import Campaign
from campaign.rules.state import MOST_PLAYERS, MOST_TURNS
from season import rehearsal
from season.clock import Clock
from season.models import MOST_EXCEPTIONS, MOST_NIGHTS_A_TURN, MOST_TABLES, Absence, Booking, Rhythm, Season
from season.nights import Nights

Night = Annotated[date, Field(ge=date(2000, 1, 1), le=date(2999, 12, 31))]
Exceptions = Annotated[list[Night], Field(max_length=MOST_EXCEPTIONS)]
Turn = Annotated[int, Field(ge=1, le=MOST_TURNS)]
Player = Annotated[int, Field(ge=1, le=MOST_PLAYERS)]
TableNumber = Annotated[int, Field(ge=1, le=MOST_TABLES)]


class Shape(BaseModel):
    model_config = ConfigDict(extra="forbid", from_attributes=True, defer_build=True)


class Calendar(Shape):
    """No webhook, which is a secret, and nobody's absences or wishes."""

    first_night: Night
    hour: time
    rhythm: Rhythm
    cancelled: Exceptions
    added: Exceptions
    tables: TableNumber
    nights_per_turn: Annotated[int, Field(ge=1, le=MOST_NIGHTS_A_TURN)]
    lead: Annotated[int, Field(ge=1, le=24 * 14)]
    last_turn: Turn | None
    nights: dict[Turn, Annotated[list[Night], Field(max_length=MOST_NIGHTS_A_TURN)]]


class Booked(Shape):
    turn: Turn
    attacker: Player
    defender: Player
    at: AwareDatetime | None
    table: TableNumber | None


class Archived(Shape):
    calendar: Calendar
    bookings: Annotated[list[Booked], Field(max_length=MOST_TURNS * MOST_PLAYERS)]


def season_of(campaign: Campaign) -> Season | None:
    """A season has none until its umpire has given its nights."""
    return Season.objects.filter(campaign=campaign).first() if campaign.state.season else None


def after_move(writer: Writer) -> None:
    if season := season_of(writer.campaign):
        run(writer, season)


def run(writer: Writer, season: Season) -> None:
    Clock(writer, season).run()
    while writer.campaign.rehearsal and rehearsal.let_bots_answer(writer, season):
        Clock(writer, season).run()


def after_losing_sheets(writer: Writer) -> None:
    """The clock enters its stage afresh, so that there is time to file them again."""
    if season := season_of(writer.campaign):
        clock = Clock(writer, season)
        clock.replan()
        clock.run()
        clock.notifier.sheets_lost()


def dump(campaign: Campaign) -> Any:
    if not (season := season_of(campaign)):
        return None
    return Archived.model_validate({"calendar": season, "bookings": list(season.bookings.all())}).model_dump(
        mode="json"
    )


def load(writer: Writer, part: Any) -> None:
    """The clock enters its stage afresh, so orders that the archive lacks get their time."""
    archived = Archived.model_validate(part)
    if not writer.state.season or archived.calendar.hour.tzinfo:
        raise ValueError("Not the calendar of this campaign.")
    Season.objects.create(
        campaign=writer.campaign, rewinds=writer.campaign.rewinds, **archived.calendar.model_dump(mode="json")
    )
    season = Season.objects.get(campaign=writer.campaign)
    Booking.objects.bulk_create(Booking(season=season, **dict(booked)) for booked in archived.bookings)
    Clock(writer, season).run()


def inherit(kept: Campaign, dropped: Campaign) -> None:
    """What an archive leaves out stayed behind."""
    if not (season := season_of(kept)):
        return
    season.rewinds = kept.rewinds  # It is no rewind, which would hold the clock.
    if former := season_of(dropped):
        if not season.webhook:
            season.webhook, season.language = former.webhook, former.language
        former.absences.exclude(player__in=season.absences.values("player")).update(season=season)
        former.wishes.exclude(player__in=season.wishes.values("player")).update(season=season)
        former.notices.exclude(key__in=season.notices.values("key")).update(season=season)
    season.save()


def differences(campaign: Campaign) -> list[str]:
    season, state = season_of(campaign), campaign.state
    if not season or season.head != campaign.head or state.phase != "battles" or season.paused_at:
        return []
    booked = {booking.sides for booking in season.bookings.filter(turn=state.turn.number)}
    return [] if booked == {battle.sides for battle in state.turn.battles} else [Booking._meta.db_table]


def repair(campaign: Campaign) -> None:
    """The next tick books them again."""
    Season.objects.filter(campaign=campaign).update(head=0)


def after_filing(writer: Writer, player: int, turn: int, sent: QueryDict) -> None:
    """Only a night that he was shown and left unticked is one that he cannot come."""
    if not (season := season_of(writer.campaign)):
        return
    unticked = set(sent.getlist("night")) - set(sent.getlist("can_come"))
    season.absences.filter(player=player).delete()
    nights = Nights(season, writer.state.time_zone).of_turn(turn)
    away = (night for night in nights if night.isoformat() in unticked)
    Absence.objects.bulk_create(Absence(season=season, player=player, night=night) for night in away)
