"""Undoing, correcting and spoiling a stored campaign."""

import re

from campaign.journal import corrections
from campaign.journal.projections import differences
from campaign.journal.undo import undo_point
from campaign.models import Campaign
from campaign.rules import actions as a


def undo(played):
    return played.write(lambda writer: writer.rewind(a.Rewind(undo_point(writer.campaign))))


def kinds(played):
    assert differences(played.campaign) == []
    stated = [battle.outcome for battle in played.state.turn.battles]
    assert [row.outcome for row in played.campaign.battle_set.filter(turn=1)] == stated
    return [(outcome.kind, outcome.winner) for outcome in stated]


def correct_by_page(played, table, data):
    preview = played.post(played.client(), f"battle/1/{table}/", data)
    hidden = re.findall(r'type="hidden" name="(draft|head)" value="(.*?)"', preview.text)
    played.post(played.client(), f"battle/1/{table}/", hidden)
    return preview


def spoil_position(spoil):
    Campaign.objects.update(position=spoil(Campaign.objects.get().position))


def correct(played, report, turn=1):
    played.write(lambda writer: corrections.correct(writer, turn, report, late_result_stands=False))
    assert differences(played.campaign) == []
    return played
