"""A season against bots, on a calendar that can be skipped through."""

from dataclasses import replace
from random import Random

from campaign.bots import player as bots
from campaign.bots.rehearsal import LEARNER, let_bots_play
from campaign.journal.writer import Actor, Writer
from campaign.rules.phases import battles
from season.models import Season
from season.results import fixtures


def let_bots_answer(writer: Writer, season: Season) -> bool:
    """They file at once, fight on their night, and confirm any report. Returns whether they did anything."""
    head = writer.campaign.head
    let_bots_play(writer)
    for fixture in (
        fixtures(season, writer.state, season.now())
        if not writer.state.ended and not writer.state.adjourned
        else ()
    ):
        battle, at = fixture.battle, fixture.booking.at
        if (bot := fixture.unconfirmed_by) and bot != LEARNER:
            report = battles.endorsement(battle, battle.claims[-1], bot)
        elif not battle.reported and LEARNER not in battle.sides and (not at or at <= season.now()):
            report = replace(bots.report(writer.state, battle, Random()), by=battle.attacker)
        else:
            continue
        writer.do(report, actor=Actor(writer.state.players[report.by].name, report.by))
    return writer.campaign.head != head


def skip(season: Season) -> None:
    """To the next deadline or club night."""
    now = season.now()
    nights = season.bookings.filter(turn=season.turn, at__gt=now).values_list("at", flat=True)
    if coming := [
        moment for moment in (season.deadline or season.due_at, *nights) if moment and moment > now
    ]:
        season.skipped += min(coming) - now
