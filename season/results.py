"""Where each battle of the turn stands, from its booking to its confirmed report."""

from dataclasses import dataclass
from datetime import datetime, timedelta
from functools import cached_property

from campaign.rules.outcomes import Outcome
from campaign.rules.phases import battles
from campaign.rules.state import UMPIRE, Battle, State
from season import wishes
from season.models import Booking, Season
from season.nights import Nights

TO_CONFIRM = OVERDUE_AFTER = timedelta(hours=48)
TO_WISH = timedelta(minutes=10)  # For a reporter whose opponent confirms while he is still choosing.


@dataclass
class Fixture:
    season: Season
    state: State
    battle: Battle
    booking: Booking
    wished: set[int]
    now: datetime

    @cached_property
    def unconfirmed_by(self) -> int | None:
        """The side that has yet to answer the other's report."""
        battle = self.battle
        if not battle.reported or battle.contested or battle.claim_of(UMPIRE):
            return None
        silent = (
            side for side in battle.sides if self.state.players[side].present and not battle.claim_of(side)
        )
        return next(silent, None)

    @property
    def outlook(self) -> Outcome:
        return battles.outlook(self.state, self.battle)

    @cached_property
    def wishing(self) -> list[int]:
        """Those who have just reported, have something to choose, and have not chosen."""
        sides = (side for side in self.battle.sides if self.battle.claim_of(side) and side not in self.wished)
        return [side for side in sides if wishes.stakes(self.state, self.battle, side).asks]

    @property
    def stands_at(self) -> datetime | None:
        """None while it needs a report, or the umpire."""
        since = self.booking.reported_at
        if not since or not self.battle.reported or self.battle.contested or self.battle.time_doubted:
            return None
        return since + (TO_CONFIRM if self.unconfirmed_by else TO_WISH if self.wishing else timedelta())

    @property
    def overdue_at(self) -> datetime | None:
        """After the turn's last night, or after a later date that was agreed."""
        nights = Nights(self.season, self.state.time_zone)
        moments = [*map(nights.start_of, nights.of_turn(self.booking.turn)), *filter(None, [self.booking.at])]
        return max(moments) + OVERDUE_AFTER if moments and not self.battle.reported else None

    @property
    def overdue(self) -> bool:
        return self.overdue_at is not None and self.overdue_at <= self.now

    @property
    def needs_umpire(self) -> bool:
        return self.overdue or bool(self.battle.contested) or self.battle.time_doubted


def fixtures(season: Season, state: State, now: datetime) -> list[Fixture]:
    if state.phase != "battles":
        return []
    bookings = {booking.sides: booking for booking in season.bookings.filter(turn=state.turn.number)}
    wished = set(wishes.of_turn(season, state))
    found = (battle for battle in state.turn.battles if battle.sides in bookings)
    return [Fixture(season, state, battle, bookings[battle.sides], wished, now) for battle in found]
