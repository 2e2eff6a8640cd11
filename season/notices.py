"""Telling people what is due. A notice is made from the public position alone, so it can hold no secret."""

from collections.abc import Callable, Iterable
from datetime import date

from django.conf import settings
from django.contrib.auth.models import User
from django.db.models import Q
from django.urls import reverse
from django.utils import translation
from django.utils.translation import gettext as _

from campaign.models import Campaign, Occupant
from campaign.rules.phases import ending
from campaign.rules.prompt import fingerprint
from campaign.rules.state import UMPIRE, State
from campaign.wording import terms
from club import outbox
from club.models import Contact, Role
from kudurru.hosting import network
from season import wording
from season.models import Booking, Season
from season.nights import Nights
from season.results import Fixture

# A headline, then further lines, in the language that is active.
Text = Callable[[], list[str]]


class Notifier:
    def __init__(self, campaign: Campaign, season: Season) -> None:
        self.campaign, self.season = campaign, season

    @property
    def state(self) -> State:
        return self.campaign.state

    def announce(self, key: str, text: Text, to: Iterable[int] = (), public: bool = False) -> None:
        """Once for each key. `to` holds players, or `UMPIRE`."""
        notice, new = self.season.notices.get_or_create(key=key, defaults={"at": self.season.now()})
        if not new:
            return
        title, site = " ".join(self.campaign.name.split()), network.known_site()
        if public:
            for language, _name in settings.LANGUAGES:
                with translation.override(language):
                    headline, *lines = text()
                notice.texts[language] = "\n".join(
                    [f"{title} · {headline}", *lines, site + self.campaign.get_absolute_url()]
                )
            notice.save()
            if self.season.webhook and not self.campaign.rehearsal:
                outbox.queue(address=self.season.webhook, body=notice.texts[self.season.language])
        for contact in self.contacts(list(to)):
            with translation.override(contact.language):
                lines = text()
                link = site + reverse("campaign:play", args=[self.campaign.key])
                outbox.mail(contact, f"{title} · {lines[0]}", "\n".join([*lines, "", link]), notice=True)

    def contacts(self, readers: list[int]) -> list[Contact]:
        if not readers or not settings.MAIL_SERVER or self.campaign.rehearsal:
            return []
        players = self.state.players
        occupants = Occupant.objects.filter(seat__campaign=self.campaign).select_related("seat")
        users = [
            occupant.user_id
            for occupant in occupants
            if (seat := occupant.seat).number in players and occupant.reign == players[seat.number].reign
            if seat.number in readers or (seat.umpiring and UMPIRE in readers)
        ]
        if UMPIRE in readers:
            head = User.objects.filter(
                Q(memberships__club=self.campaign.club_id, memberships__role=Role.HEAD)
            )
            users += [umpire.pk for umpire in self.campaign.umpires.all() or head]
        return list(Contact.objects.filter(user__in=users, confirmed=True, subscribed=True))

    def everyone(self) -> list[int]:
        return [number for number, player in self.state.players.items() if not player.away]

    def deadline_key(self, kind: str) -> str:
        assert self.season.deadline
        return f"{kind}/{self.season.turn}/{self.season.deadline:%Y%m%d%H%M}"

    def when(self) -> dict[str, object]:
        assert self.season.deadline
        return {"turn": self.season.turn, "deadline": wording.moment(self.state, self.season.deadline)}

    def nights(self) -> str:
        nights = Nights(self.season, self.state.time_zone).of_turn(self.season.turn)
        return _("Battles: %(nights)s.") % {
            "nights": wording.listed([wording.day(night) for night in nights])
        }

    def investments(self, players: list[int]) -> None:
        def text() -> list[str]:
            return [_("Investments are due by %(deadline)s.") % self.when()]

        self.announce(self.deadline_key("invest"), text, players, public=True)

    def turn_opens(self) -> None:
        def text() -> list[str]:
            return [
                _("Turn %(turn)d is open.") % self.when(),
                *([_("It is the last turn.")] if self.state.last_turn else []),
                _("Orders are due by %(deadline)s.") % self.when(),
                _("Mercenaries for hire: %(lots)s.") % {"lots": terms.base_list(list(self.state.turn.lots))},
                self.nights(),
            ]

        self.announce(self.deadline_key("open"), text, self.everyone(), public=True)

    def sheets_lost(self) -> None:
        def text() -> list[str]:
            return [
                _("Orders must be filed again."),
                _("The campaign has been restored from a backup, which left out the unopened ones."),
            ]

        self.announce(f"lost/{self.campaign.head}", text, self.everyone(), public=True)

    def in_the_hall(self) -> None:
        def text() -> list[str]:
            return [
                _("Turn %(turn)d is played in the hall, with no orders.") % {"turn": self.season.turn},
                self.nights(),
            ]

        self.announce(f"hall/{self.season.turn}", text, self.everyone(), public=True)

    def reminder(self, players: list[int]) -> None:
        """A draft that is filed counts at the deadline, so its author is left alone."""
        missing = [
            n for n in players if self.season.stage != "orders" or n not in self.state.turn.filing.sheets
        ]

        def text() -> list[str]:
            orders = self.season.stage == "orders"
            return [
                _("A day is left to file orders.") if orders else _("A day is left to invest."),
                _("Nothing yet from: %(names)s.") % {"names": wording.names(self.state, missing)},
                _("The deadline is %(deadline)s.") % self.when(),
            ]

        if missing:
            self.announce(self.deadline_key("remind"), text, missing, public=True)

    def bookings(self, fixtures: list[Fixture]) -> None:
        booked = [fixture.booking for fixture in fixtures]

        def text() -> list[str]:
            lines = (wording.appointment(self.state, booking) for booking in booked)
            return [
                _("The battles of turn %(turn)d") % {"turn": self.season.turn},
                *(f"· {line}" for line in lines),
            ]

        if booked:
            versions = fingerprint([(booking.pk, booking.moves) for booking in booked])
            self.announce(f"battles/{self.season.turn}/{versions}", text, public=True)
        for booking in booked:
            for side in booking.sides:
                self.booking(booking, side)

    def booking(self, booking: Booking, side: int) -> None:
        def text() -> list[str]:
            line = _("Your battle: %(appointment)s.") % {
                "appointment": wording.appointment(self.state, booking, side)
            }
            return (
                [line]
                if booking.at
                else [line, _("No night suits you both. Agree a date with your opponent.")]
            )

        self.announce(f"battle/{booking.pk}/{booking.moves}/{side}", text, [side])

    def proposal(self, booking: Booking) -> None:
        at, by = booking.proposed_at, booking.proposed_by
        assert at
        assert by

        def text() -> list[str]:
            details = {"name": wording.name(self.state, by), "moment": wording.moment(self.state, at)}
            return [_("%(name)s proposes to fight on %(moment)s.") % details]

        other = next(side for side in booking.sides if side != by)
        self.announce(f"proposal/{booking.pk}/{booking.moves}/{by}/{at:%Y%m%d%H%M}", text, [other])

    def to_confirm(self, fixture: Fixture) -> None:
        stands_at, battle = fixture.stands_at, fixture.battle
        if not stands_at or not fixture.unconfirmed_by:
            return

        def text() -> list[str]:
            return [
                _("A report awaits your word."),
                wording.result(self.state, self.state.turn.number, battle, battle.reported_outcome),
                _("Unless you dispute it, it stands on %(moment)s.")
                % {"moment": wording.moment(self.state, stands_at)},
            ]

        self.announce(
            f"confirm/{fixture.booking.pk}/{stands_at:%Y%m%d%H%M%S}", text, [fixture.unconfirmed_by]
        )

    def to_the_umpire(self, fixture: Fixture) -> None:
        def text() -> list[str]:
            trouble = _("A battle is overdue.") if fixture.overdue else _("A report needs the umpire.")
            return [trouble, f"· {wording.appointment(self.state, fixture.booking)}"]

        key = f"umpire/{fixture.booking.pk}/{fixture.booking.moves}/{fixture.overdue}"
        self.announce(key, text, [UMPIRE, *fixture.battle.sides])

    def news(self) -> None:
        """Of the turn last settled. It is told again if a correction changes it."""
        state = self.state
        turn = state.turn if state.between_turns or state.ended else state.previous
        if not (turn.settlements or state.ended) or not (
            state.between_turns or state.before_the_opening or state.ended
        ):
            return

        def text() -> list[str]:
            places = (
                f"{place}. {wording.name(state, player.number)} ({wording.score(state, player)})"
                for place, player in ending.standings(state)
                if place
            )
            if state.ended:
                headline = _("The season is over. First place: %(names)s.") % {
                    "names": wording.names(state, list(state.winners))
                }
            else:
                headline = _("The news of turn %(turn)d") % {"turn": turn.number}
            results = (
                f"· {wording.result(state, turn.number, b, b.outcome)}" for b in turn.battles if b.closed
            )
            conquests = (
                "· "
                + _("%(name)s annexes a province: %(board)s.")
                % {
                    "name": wording.name(state, number),
                    "board": " ".join(terms.board_name(state, board).split()),
                }
                for number, board in turn.annexed.items()
                if board
            )
            return [
                headline,
                *results,
                *conquests,
                _("Standings: %(places)s") % {"places": " · ".join(places)},
            ]

        told = fingerprint([(battle.sides, battle.winner) for battle in turn.battles], state.winners)
        self.announce(f"news/{turn.number}/{told}", text, self.everyone(), public=True)

    def adjourned(self) -> None:
        key = f"adjourned/{self.campaign.head}"
        self.announce(key, lambda: [_("The campaign is adjourned.")], self.everyone(), public=True)

    def cancelled(self, night: date) -> None:
        def text() -> list[str]:
            return [_("There is no club night on %(day)s.") % {"day": wording.day(night)}]

        self.announce(f"cancelled/{night}", text, public=True)
