"""Seasons set up in a line, on a calendar that a test moves by hand."""

from dataclasses import replace
from datetime import UTC, datetime, timedelta
from zoneinfo import ZoneInfo

import pytest
from django.utils import timezone

from campaign.journal.writer import founding
from campaign.models import Vault
from campaign.rules import actions as a
from campaign.rules.order_sheet import OrderSheet
from club.people import clubs_umpired_by
from season import companion
from season.models import Season
from season.ticks import tick
from tests.support.games import UMPIRE, StoredGame, found

PARIS = ZoneInfo("Europe/Paris")


def paris(month, day, hour=20, minute=0, year=2027):
    return datetime(year, month, day, hour, minute, tzinfo=PARIS)


class Time:
    """It starts on 26 December, so that a first night 13 days later is Friday 8 January."""

    def __init__(self):
        self.now = paris(12, 26, 12, year=2026).astimezone(UTC)

    def goes_to(self, moment):
        self.now = moment.astimezone(UTC)
        assert tick() == 0

    def passes(self, **time):
        self.goes_to(self.now + timedelta(**time))


class StoredSeason(StoredGame):
    """The clock runs after each move, as it does after a page's."""

    def __init__(self, umpire, *args, calendar=(), **options):
        self.umpire = umpire
        with founding(UMPIRE) as writer:
            action = found(*args, table_dice=False, **{"grace_minutes": None} | options)
            writer.do(replace(action, season=True, time_zone="Europe/Paris"))
        self.campaign = writer.campaign
        self.campaign.umpires.add(umpire)
        self.campaign.club, self.campaign.offered = clubs_umpired_by(umpire)[0], True
        self.campaign.save(update_fields=["club", "offered"])
        Vault.objects.filter(campaign=self.campaign).update(seed="seed")
        first_night = timezone.localdate(timezone=PARIS) + timedelta(days=13)
        Season.objects.create(campaign=self.campaign, **{"first_night": first_night} | dict(calendar))
        self.write(lambda writer: None)

    @property
    def season(self):
        return Season.objects.get(campaign=self.campaign)

    def write(self, change):
        return super().write(lambda writer: (change(writer), companion.after_move(writer)))

    def to_orders(self):
        """Initiative will be in seating order."""
        if self.state.phase == "founding":
            self.do(*(a.Invest(number) for number in self.state.players))
        return self.do(a.AdjustInitiative(tuple(p.number for p in self.state.present), "seating order"))

    def to_battles(self):
        """1 attacks 2, 3 attacks 4, and so on."""
        self.to_orders()
        return self.do(
            *(
                a.FileOrders(n, OrderSheet(targets=(n + 1,)[: n % 2 * (n < len(self.state.players))]))
                for n in self.state.players
            )
        )

    def file(self, client, number, data=(), page="orders/"):
        return self.post(client, page, {"prompt": self.key(a.FileOrders, number), **dict(data)})

    def report(self, table, by, winner, lost=()):
        return self.do(a.Report(table, winner, dict(lost), 60, by=by))

    def booked(self):
        bookings = self.season.bookings.filter(turn=self.reload().state.turn.number)
        return [(booking.at and booking.at.astimezone(PARIS), booking.table) for booking in bookings]


@pytest.fixture
def time(monkeypatch, settings):
    settings.SESSION_COOKIE_AGE *= 10
    time = Time()
    monkeypatch.setattr("django.utils.timezone.now", lambda: time.now)
    return time
