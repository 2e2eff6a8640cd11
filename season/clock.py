"""The season's clock: what is due is done through the one writer, in the writer's transaction.

It may be run at any time and any number of times. A stage's deadline is set when the clock first sees that stage,
counting from then, so however late it runs it never passes through two.
"""

from collections.abc import Callable
from datetime import date, datetime, timedelta

from django.db.models import F

from campaign.journal.writer import CLOCK, WISHES, Actor, Writer
from campaign.rules import actions as a
from campaign.rules import game
from campaign.rules.prompt import Prompt, fingerprint
from campaign.rules.state import UMPIRE, State
from season import booking, wishes
from season.models import MOST_EXCEPTIONS, Booking, Season
from season.nights import EVENING, Nights
from season.notices import Notifier
from season.results import Fixture, fixtures

NOTICE = timedelta(hours=24)  # The least time that anyone is given, and how early he is reminded.


def stage_of(state: State) -> str:
    if state.phase in ("founding", "battles", "settled"):
        return {"founding": "investing"}.get(state.phase, state.phase)
    if state.turn.settlements:
        return "aftermath"
    return "orders" if state.turn.by_orders and state.before_the_opening else "hall"


class Clock:
    def __init__(self, writer: Writer, season: Season) -> None:
        self.writer, self.season, self.now = writer, season, season.now()
        self.nights = Nights(season, writer.state.time_zone)
        self.notifier = Notifier(writer.campaign, season)
        self.alarms: list[datetime] = []

    @property
    def state(self) -> State:
        return self.writer.state

    def run(self) -> None:
        season, campaign = self.season, self.writer.campaign
        rewound = campaign.rewinds != season.rewinds
        if rewound or campaign.head != season.head:
            season.held_until = self.now + NOTICE if rewound else None
        if season.paused_at and not (self.state.ended or self.state.adjourned):
            self.resume(self.now - season.paused_at)
        if rewound and season.deadline and season.deadline <= self.now:
            season.stage = ""  # It is entered afresh, with time of its own.
        while not (self.state.ended or self.state.adjourned) and self.step():
            pass
        if self.state.ended or self.state.adjourned:
            self.pause()
        season.head, season.rewinds = campaign.head, campaign.rewinds
        season.due_at = min(self.alarms, default=None)
        season.save()

    def step(self) -> bool:
        """Whether the game has moved."""
        season, state, head = self.season, self.state, self.writer.campaign.head
        stage, self.alarms = stage_of(state), []
        entering = (season.turn, season.stage) != (state.turn.number, stage)
        if entering:
            self.notifier.news()
            season.turn, season.stage, season.stage_began, season.deadline = (
                state.turn.number,
                stage,
                self.now,
                None,
            )
        getattr(self, stage)(entering)
        return self.writer.campaign.head != head

    def reached(self, moment: datetime | None) -> bool:
        """If not, the clock wakes for it."""
        if moment and moment > self.now:
            self.alarms.append(moment)
        return moment is not None and moment <= self.now

    def free_to_act(self) -> bool:
        return not self.season.held_until or self.reached(self.season.held_until)

    def do(self, action: a.Action, name: str = CLOCK) -> None:
        self.writer.do(action, actor=Actor(name, umpire=True))

    def asked(self, *kinds: type[a.Answer]) -> list[Prompt]:
        return [prompt for prompt in game.prompts(self.state) if prompt.action in kinds]

    def remind(self, kind: type[a.Answer]) -> None:
        deadline, began = self.season.deadline, self.season.stage_began
        if (
            deadline
            and began
            and deadline - began > NOTICE
            and self.reached(deadline - NOTICE)
            and deadline > self.now
        ):
            self.notifier.reminder([prompt.subject for prompt in self.asked(kind) if prompt.awaited])

    def investing(self, entering: bool) -> None:
        season, waited_for = self.season, [prompt for prompt in self.asked(a.Invest) if prompt.awaited]
        if not waited_for:
            return
        if not season.deadline:
            season.deadline = self.now + NOTICE
            if not season.turn:  # The time before the first orders are due is shared with them.
                orders_due = self.nights.plan_orders(1, self.now, self.first_notice())
                halfway = self.now + (orders_due - self.now) / 2
                evening = self.nights.start_of(self.nights.day_of(halfway))  # Not the small hours.
                season.deadline = evening if self.now + NOTICE < evening < orders_due - NOTICE else halfway
            season.deadline = season.deadline.replace(second=0, microsecond=0)
            self.notifier.investments([prompt.subject for prompt in waited_for])
        self.remind(a.Invest)
        if self.reached(season.deadline):
            self.do(a.Invest(waited_for[0].subject))

    def first_notice(self) -> timedelta:
        """A season founded days before its first night keeps that night."""
        time_left = self.nights.orders_due(self.season.first_night) - self.now
        return min(NOTICE, time_left / 2) if time_left > timedelta() else NOTICE

    def orders(self, entering: bool) -> None:
        season = self.season
        if entering:
            self.open_orders(self.first_notice() if season.turn == 1 else NOTICE)
        season.absences.exclude(player__in=self.state.turn.filing.sheets).delete()  # They went with a sheet.
        self.remind(a.FileOrders)
        if self.reached(season.deadline):
            if self.asked(a.OpenSheets):
                self.do(a.OpenSheets(UMPIRE))
            elif rolls := self.asked(a.Roll):  # Table dice that nobody typed.
                self.do(a.Roll(rolls[0].subject))
                season.stage = ""
            else:  # Fewer than two take part, and the turn waits for the next nights.
                first = self.nights.start_of(self.nights.of_turn(season.turn)[0])
                self.open_orders(max(NOTICE, first - self.now))
                self.orders(entering=False)

    def open_orders(self, notice: timedelta) -> None:
        season = self.season
        season.deadline = self.nights.plan_orders(season.turn, self.now, notice).replace(
            second=0, microsecond=0
        )
        season.stage_began = self.now
        if season.turn == season.last_turn and not self.state.last_turn:
            self.do(a.AnnounceLastTurn())
        self.notifier.turn_opens()

    def hall(self, entering: bool) -> None:
        """The room plays it, at its own pace."""
        if entering:
            self.nights.plan_battles(self.season.turn, self.now)
            if self.state.before_the_opening:
                self.notifier.in_the_hall()

    def battles(self, entering: bool) -> None:
        self.match_bookings()
        found = fixtures(self.season, self.state, self.now)
        self.notifier.bookings(found)
        for fixture in found:
            self.follow(fixture)
        standing = [self.reached(fixture.stands_at) for fixture in found]
        if all(standing) and self.asked(a.CloseBattles) and self.free_to_act():
            self.do(a.CloseBattles(UMPIRE))

    def match_bookings(self) -> None:
        """A rewind may have paired people otherwise."""
        season, pairs = self.season, [battle.sides for battle in self.state.turn.battles]
        stored = {each.sides: each for each in season.bookings.filter(turn=season.turn)}
        for sides in stored.keys() - pairs:
            stored[sides].delete()
        missing = [sides for sides in pairs if sides not in stored]
        if new := [
            season.bookings.create(turn=season.turn, attacker=one, defender=other) for one, other in missing
        ]:
            booking.book(season, self.nights, new, self.now)

    def follow(self, fixture: Fixture) -> None:
        battle, booked = fixture.battle, fixture.booking
        report = (
            fingerprint(battle.declared_winner, battle.lost, f"{battle.minutes:.2f}")
            if battle.reported
            else 0
        )
        if report != booked.report:  # Each new version gets its 48 hours.
            booked.report, booked.reported_at = report, self.now if report else None
            booked.save()
        if fixture.unconfirmed_by:
            self.notifier.to_confirm(fixture)
        if self.reached(fixture.overdue_at) or fixture.needs_umpire:
            self.notifier.to_the_umpire(fixture)

    def aftermath(self, entering: bool) -> None:
        prompt = next((p for p in game.prompts(self.state) if p.awaited and p.default), None)
        if prompt and prompt.default and self.free_to_act():
            own = wishes.of_turn(self.season, self.state).get(prompt.subject)
            wished = own and wishes.answer(self.state, prompt, own)
            self.do(wished or prompt.default, WISHES if wished else CLOCK)

    def settled(self, entering: bool) -> None:
        if self.asked(a.NextTurn) and self.free_to_act():
            self.do(a.NextTurn(UMPIRE, last=self.season.turn + 1 == self.season.last_turn))

    def pause(self) -> None:
        self.alarms = []
        self.notifier.news()
        if not self.season.paused_at:
            self.season.paused_at = self.now
            if self.state.adjourned:
                self.notifier.adjourned()

    def resume(self, pause: timedelta) -> None:
        """Everyone gets back the time that he had left."""
        season, state = self.season, self.state
        season.paused_at = None
        if (season.turn, season.stage) != (state.turn.number, stage_of(state)):
            return
        if season.deadline and season.stage == "orders":
            self.open_orders(season.deadline + pause - self.now)
        elif season.deadline:
            season.deadline += pause
        season.bookings.filter(turn=season.turn).update(reported_at=F("reported_at") + pause)
        self.rebook(lambda each: not each.at or each.at + EVENING <= self.now)

    def replan(self) -> None:
        """The calendar has changed under a turn whose orders are not in yet."""
        if self.season.stage in ("investing", "orders", "hall"):
            self.season.stage = ""

    def cancel(self, night: date) -> None:
        season, nights = self.season, self.nights
        if night.isoformat() in season.cancelled or len(season.cancelled) >= MOST_EXCEPTIONS:
            return
        season.cancelled.append(night.isoformat())
        self.notifier.cancelled(night)
        if night in nights.of_turn(season.turn or 1):
            nights.replace(season.turn or 1, night, self.now)
            self.replan()
        self.rebook(lambda each: not each.at or nights.day_of(each.at) == night)

    def add(self, night: date) -> None:
        """A night outside the rhythm, or one that was cancelled. A turn takes it up until its orders are in."""
        season, day = self.season, night.isoformat()
        if day in season.cancelled:
            season.cancelled.remove(day)
        elif day not in season.added and len(season.added) < MOST_EXCEPTIONS:
            season.added.append(day)
        if night < max(self.nights.of_turn(season.turn or 1), default=night):
            self.replan()

    def rebook(self, displaced: Callable[[Booking], bool]) -> None:
        waiting = (
            each.booking for each in fixtures(self.season, self.state, self.now) if not each.battle.reported
        )
        if found := list(filter(displaced, waiting)):
            booking.book(self.season, self.nights, found, self.now)
