import json
from datetime import timedelta
from random import Random

import pytest
from django.core.management import call_command
from django.utils import timezone

from campaign.formats import archives
from campaign.formats.records import reader
from campaign.journal import corrections
from campaign.journal.projections import differences
from campaign.journal.undo import preview, redo_point, undo_point
from campaign.models import Checkpoint, LedgerLine, Vault
from campaign.rules import actions as a
from campaign.rules.refusals import Refusal
from tests.support.games import StoredGame, found
from tests.support.journal import undo
from tests.support.records import small


def correct(played, report, turn=1):
    played.write(lambda writer: corrections.correct(writer, turn, report, late_result_stands=False))
    assert differences(played.campaign) == []
    return played


@pytest.fixture
def settled(umpire):
    """1 pillaged 2. At the other table, 4 took a captive, and 3 drew a 3Sp and bought it back."""
    played = StoredGame(umpire, 4).to_battles(economy=[1]).fight(1, 4, lost={3: ["3Sp", "2Ps"]})
    return played.do(a.Draw(3, ("3Sp",)), a.TakeSpoils(4, "2Ps"), a.BuyBack(3, ("3Sp",)))


def test_undo_goes_back_one_click_at_a_time_and_a_rewind_can_be_undone(umpire):
    played = StoredGame(umpire, 3).do(a.Invest(1, {"economy": 1}), a.Invest(2, {"economy": 2}))
    assert undo(played).gold() == [19, 20, 20]
    assert undo(played).gold() == [20, 20, 20]
    assert undo_point(played.campaign) is None
    played.write(lambda writer: writer.rewind(a.Rewind(redo_point(writer.campaign))))
    assert played.gold() == [19, 20, 20]
    assert played.campaign.entries.count() == 6


def test_the_page_shows_what_will_change_warns_of_opened_bids_and_undoes_once(umpire):
    played = StoredGame(umpire, 2).to_auction().do(a.Bid(1, {"Ax": 7}), a.Bid(2))
    client, head = played.client(), played.campaign.head
    page = client.get(played.url("undo/"), follow=True)
    assert "Bids were opened" in page.text
    assert "<td>13 talents</td> <td><b>20 talents</b>" in " ".join(page.text.split())
    for _ in range(2):
        client.post(page.request["PATH_INFO"], {"token": "twice", "head": head})
    assert played.reload().campaign.head == head + 1
    assert played.state.turn.sealed == {}
    chronicle = played.client(1).get(played.url("chronicle/")).text
    assert "undone by umpire" in chronicle
    assert "<s>The bids are opened" in chronicle


def test_the_page_warns_that_undoing_a_pause_sets_the_clock_running_again(umpire):
    played = StoredGame(umpire, 2).to_battles().do(a.StartClock(1))
    assert "will run again" not in played.client().get(played.url("undo/"), follow=True).text
    played.do(a.PauseClock(1))
    assert "will run again" in played.client().get(played.url("undo/"), follow=True).text


def test_an_undo_is_refused_if_someone_has_moved_since_it_was_shown(umpire):
    played = StoredGame(umpire, 3).do(a.Invest(1), a.Invest(2))
    played.post(played.client(), "rewind/1/", {"head": 2})
    assert played.campaign.rewinds == 0


def test_a_form_drawn_before_a_rewind_is_stale_after_it(umpire):
    played = StoredGame(umpire, 3).do(a.Invest(1))
    key = played.key(a.Invest, 2)
    assert "moved on" in undo(played).post(played.client(2), "play/", {"prompt": key}).text
    assert not played.state.players[2].invested


def test_the_products_dice_fall_the_same_after_an_undo_even_on_another_installation(umpire):
    played = StoredGame(umpire, 2, table_dice=False).do(
        a.Invest(1, {"economy": 3}), a.Invest(2, {"religion": 3})
    )
    throws = played.state.turn.throws
    played.campaign, _ = archives.store(json.loads(archives.export(undo(played).campaign)))
    assert Vault.objects.get(campaign=played.campaign).seed != "seed"
    assert played.do(a.Invest(2, {"religion": 3})).state.turn.throws == throws


def test_a_corrected_winner_changes_spoils_and_interest_while_the_other_table_stands(settled):
    assert settled.gold() == [34, 10, 17, 20]
    correct(settled, a.Report(1, 2))
    assert [(prompt.action, prompt.subject) for prompt in settled.awaited()] == [(a.TakeSpoils, 2)]
    assert settled.do(a.TakeSpoils(2)).gold() == [14, 27, 17, 20]
    assert (settled.state.players[4].captive.base, settled.state.players[3].set_aside) == ("2Ps", [])
    assert settled.next_turn().to_invasions().state.turn.initiative == [2, 4, 1, 3]


def test_a_correction_is_undone_as_one_click(settled):
    before = settled.state
    assert undo(correct(settled, a.Report(1, None))).state == before


def test_sealed_bids_survive_a_correction_only_where_the_bidders_gold_is_unchanged(settled):
    settled.next_turn(lots=2).do(a.Bid(1, {"Ax": 1}), a.Bid(3, {"Ax": 6}))
    correct(settled, a.Report(1, None))
    assert (list(settled.state.turn.lots), list(settled.state.turn.sealed)) == (["Ax", "Wb"], [3])
    assert settled.pass_while("auction").state.turn.lots["Ax"].price == 6


def test_the_next_turn_and_its_typed_dice_outlast_a_correction_that_needs_a_new_choice(settled):
    assert list(correct(settled.next_turn(lots=2), a.Report(1, 2)).state.turn.lots) == ["Ax", "Wb"]


def test_a_correction_after_the_end_gives_the_podium_to_the_right_player(settled):
    assert settled.do(a.End()).state.winners == (1,)
    assert correct(settled, a.Report(1, None)).state.winners == (1,)
    assert correct(settled, a.Report(1, 2)).state.winners == (2,)


def test_once_the_next_bids_are_opened_the_page_offers_a_rewind_or_an_adjustment(settled):
    settled.next_turn().pass_while("auction")
    with pytest.raises(Refusal, match="too_late_to_correct"):
        correct(settled, a.Report(1, 2))
    assert "Rewind to these battles" in settled.client().get(settled.url("battle/1/1/")).text


def test_players_are_told_of_a_correction_or_a_rewind_while_it_is_news(settled):
    phone = settled.client(3)
    assert "has corrected table 1" in phone.get(correct(settled, a.Report(1, None)).url("play/")).text
    assert "has rewound the game" in phone.get(undo(settled).url("play/")).text
    settled.campaign.entries.update(at=timezone.now() - timedelta(minutes=5))
    assert "has rewound the game" not in phone.get(settled.url("play/")).text


def test_redo_is_offered_in_its_own_words_until_someone_plays_on(umpire):
    played = undo(StoredGame(umpire, 3).do(a.Invest(1)))
    laptop = played.client()
    assert played.url("redo/") in laptop.get(played.url("umpire/")).text
    assert "Restore what was undone?" in laptop.get(played.url("redo/"), follow=True).text
    assert played.url("redo/") not in laptop.get(played.do(a.Invest(2)).url("umpire/")).text


def test_a_correction_keeps_a_reopening_with_its_end_time_and_its_absentees(settled):
    settled.do(a.End(), a.Reopen(2e9, (1, 2, 4)))
    state = correct(settled, a.Report(1, 2)).state
    assert (state.ended, state.ends_at, state.players[3].away) == (False, 2e9, True)


def test_a_second_correction_still_keeps_the_other_tables_typed_die(umpire):
    played = StoredGame(umpire, 4).to_battles(demography=[4]).fight(1, 3, lost={4: ["2Ps"]})
    played.do(a.Roll(4, (5,)))
    for winner in (None, 1):
        assert correct(played, a.Report(1, winner)).state.turn.settlements[4].recovered == "2Ps"


def test_an_adjustment_made_after_the_turn_stays_out_of_the_corrected_spoils_and_interest(settled):
    settled.do(a.AdjustGold(1, 9, "A bet"), a.AdjustGold(4, 1, "Other table"))
    assert correct(settled, a.Report(1, 2)).gold() == [14 + 9, 27, 17, 21]


def test_redo_goes_forward_as_many_steps_as_undo_went_back(umpire):
    played = StoredGame(umpire, 4).do(*(a.Invest(number, {"economy": 1}) for number in (1, 2, 3)))
    invested = []
    for step in "uuurrurr":
        point = (undo_point if step == "u" else redo_point)(played.campaign)
        played.write(lambda writer, point=point: writer.rewind(a.Rewind(point)))
        invested.append(played.gold().count(19))
    assert (invested, redo_point(played.campaign)) == ([2, 1, 0, 1, 2, 1, 2, 3], None)


@pytest.mark.parametrize(
    ("action", "line"),
    [
        (a.ChooseArmy(1, found().kingdoms[1].army), "Player 1 · Army"),
        (a.Invest(1, {"religion": 1}), "Player 1 · Religion"),
        (a.AnnounceLastTurn(), "Last turn"),
        (a.MoveEnd(4e9), "End time"),
    ],
)
def test_the_preview_of_an_undo_names_what_it_changes(umpire, action, line):
    played = StoredGame(umpire, 3).do(action)
    assert f"<th>{line}</th>" in played.client().get(played.url("undo/"), follow=True).text


def test_a_battle_can_be_corrected_after_all_but_one_bidder_have_left(settled):
    settled.next_turn().do(a.Bid(1, {"Ax": 1}), a.Leave(2), a.Leave(3), a.Leave(4))
    assert correct(settled, a.Report(1, 1, minutes=41)).state.previous.battles[0].minutes == 41


def test_undoing_a_substitution_warns_that_the_card_stays(settled):
    assert "Reissue it" not in settled.client().get(settled.url("undo/"), follow=True).text
    assert (
        "Reissue it"
        in settled.do(a.HandOver(1, "Rimush")).client().get(settled.url("undo/"), follow=True).text
    )


def test_undo_passes_over_what_bots_played_after_a_rewind(umpire):
    played = StoredGame(umpire, 3).do(a.Invest(1), a.Invest(2))
    played.write(lambda writer: (writer.rewind(a.Rewind(2)), writer.do(a.Invest(3))))
    assert (undo_point(played.campaign), redo_point(played.campaign)) == (1, 3)


def test_an_uploaded_record_is_undone_a_move_at_a_time(umpire):
    campaign = reader.store(small())
    assert undo_point(campaign) == campaign.head - 1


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
