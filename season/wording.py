"""Dates and appointments as sentences, in the club's time zone."""

from datetime import date, datetime
from zoneinfo import ZoneInfo

from django.utils.dateformat import format as date_format
from django.utils.text import get_text_list
from django.utils.translation import gettext as _
from django.utils.translation import pgettext

from campaign.rules.outcomes import Outcome
from campaign.rules.state import Battle, Player, State
from campaign.wording import outcomes, terms
from season.models import Booking


def day(night: date) -> str:
    # Translators: a format for Django's `date` filter.
    return date_format(night, pgettext("the first of a month", "l j F") if night.day == 1 else _("l j F"))


def moment(state: State, at: datetime) -> str:
    local = at.astimezone(ZoneInfo(state.time_zone))
    return _("%(day)s at %(time)s") % {"day": day(local.date()), "time": date_format(local, _("H:i"))}


def listed(items: list[str]) -> str:
    return str(get_text_list(list(items), _("and")))


def name(state: State, player: int) -> str:
    """On one line, whatever a record or a script put in it."""
    return " ".join(state.players[player].name.split())


def names(state: State, players: list[int]) -> str:
    return listed([name(state, player) for player in players])


def score(state: State, player: Player) -> str:
    if not state.has_provinces:
        return str(player.gold)
    return f"{terms.provinces(len(player.provinces))}, {terms.talents(player.gold)}"


def pairing(state: State, sides: tuple[int, int], reader: int | None = None) -> str:
    attacker, defender = (name(state, side) for side in sides)
    if reader == sides[0]:
        return _("you invade %(name)s") % {"name": defender}
    if reader == sides[1]:
        return _("%(name)s invades you") % {"name": attacker}
    return _("%(attacker)s invades %(defender)s") % {"attacker": attacker, "defender": defender}


def appointment(state: State, booking: Booking, reader: int | None = None) -> str:
    """“Friday 8 January at 20:00, you invade Yann, table 2”."""
    who = pairing(state, booking.sides, reader)
    if not booking.at:
        return _("%(pairing)s, with no date yet") % {"pairing": who}
    table = [_("table %(number)d") % {"number": booking.table}] if booking.table else []
    return ", ".join([moment(state, booking.at), who, *table])


def result(state: State, turn: int, battle: Battle, outcome: Outcome) -> str:
    """Under the names of those who fought it."""
    fighters = {side: " ".join(state.players[side].name_in(turn).split()) for side in battle.sides}
    if outcome.winner and outcome.loser:
        sides = {"winner": fighters[outcome.winner], "loser": fighters[outcome.loser]}
        sentence = _("%(winner)s beats %(loser)s.") % sides
    else:
        sentence = _("%(one)s and %(other)s draw.") % dict(
            zip(("one", "other"), fighters.values(), strict=True)
        )
    manner = outcomes.manner(outcome)
    return f"{sentence.removesuffix('.')} ({manner})." if manner else sentence
