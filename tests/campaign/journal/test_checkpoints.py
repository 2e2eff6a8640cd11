from random import Random

import pytest
from django.core.management import call_command

from campaign.journal import corrections
from campaign.journal.projections import differences
from campaign.journal.undo import preview, undo_point
from campaign.models import Checkpoint, LedgerLine
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.journal import undo


def at_turn(umpire, number, **options):
    played = StoredGame(umpire, 4, table_dice=False, **options)
    return played.play_in_one_go(lambda state: state.turn.number == number)


def test_going_back_reads_and_writes_only_the_latest_turns(umpire):
    played = at_turn(umpire, 6)
    assert sorted(played.campaign.checkpoints.values_list("turn", flat=True)) == list(range(6))
    old_lines = list(LedgerLine.objects.filter(turn__lt=4).values())
    played.campaign.entries.filter(turn__lt=4).update(events="unreadable")
    battle = played.state.previous.battles[0]
    before = played.do(a.AdjustGold(1, 5, "a gift")).gold()[0]
    assert preview(played.campaign, undo_point(played.campaign)).state.players[1].gold == before - 5
    assert undo(played).gold()[0] == before - 5
    played.write(lambda writer: corrections.correct(writer, 5, a.Report(battle.number, None, minutes=40)))
    assert corrections.battles_of(played.state, 5)[0].winner is None
    assert list(LedgerLine.objects.filter(turn__lt=4).values()) == old_lines


@pytest.mark.parametrize("house_rules", [{}, {"province_income": 3}])
def test_the_projections_stay_right_across_checkpoints_and_abandoned_turns(umpire, house_rules):
    played, luck = at_turn(umpire, 4, **house_rules), Random(1)
    for seed in range(8):
        head = played.campaign.head
        to = luck.randint(max(1, head - 70), head)
        expected = preview(played.campaign, to).state
        played.write(lambda writer, to=to: writer.rewind(a.Rewind(to)))
        assert played.gold() == [player.gold for player in expected.players.values()]
        assert differences(played.campaign) == []
        assert played.campaign.checkpoints.count() == played.state.turn.number
        if seed % 2:
            goal = played.state.turn.number + 1
            played.play_in_one_go(lambda state, goal=goal: state.turn.number == goal, seed)


def test_a_spoilt_checkpoint_is_passed_by_and_a_wrong_one_is_found_and_dropped(umpire):
    played = at_turn(umpire, 2)
    Checkpoint.objects.filter(turn=1).update(position=b"tea")
    assert differences(undo(played.do(a.AdjustGold(1, 5, "a gift"))).campaign) == []
    Checkpoint.objects.filter(turn=1).update(
        position=Checkpoint.of(played.campaign, 1, played.state).position
    )
    assert differences(played.campaign) == ["position"]
    call_command("verify", "--repair")
    assert differences(played.campaign) == []
