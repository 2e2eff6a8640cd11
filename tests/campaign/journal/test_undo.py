import json

from campaign.formats import archives
from campaign.formats.records import reader
from campaign.journal.undo import redo_point, undo_point
from campaign.models import Vault
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.journal import undo
from tests.support.records import small


def test_undo_goes_back_one_click_at_a_time_and_a_rewind_can_be_undone(umpire):
    played = StoredGame(umpire, 3).do(a.Invest(1, {"economy": 1}), a.Invest(2, {"economy": 2}))
    assert undo(played).gold() == [19, 20, 20]
    assert undo(played).gold() == [20, 20, 20]
    assert undo_point(played.campaign) is None
    played.write(lambda writer: writer.rewind(a.Rewind(redo_point(writer.campaign))))
    assert played.gold() == [19, 20, 20]
    assert played.campaign.entries.count() == 6


def test_the_products_dice_fall_the_same_after_an_undo_even_on_another_installation(umpire):
    played = StoredGame(umpire, 2, table_dice=False).do(
        a.Invest(1, {"economy": 3}), a.Invest(2, {"religion": 3})
    )
    throws = played.state.turn.throws
    played.campaign, _ = archives.store(*archives.read(json.loads(archives.export(undo(played).campaign))))
    assert Vault.objects.get(campaign=played.campaign).seed != "seed"
    assert played.do(a.Invest(2, {"religion": 3})).state.turn.throws == throws


def test_redo_goes_forward_as_many_steps_as_undo_went_back(umpire):
    played = StoredGame(umpire, 4).do(*(a.Invest(number, {"economy": 1}) for number in (1, 2, 3)))
    invested = []
    for step in "uuurrurr":
        point = (undo_point if step == "u" else redo_point)(played.campaign)
        played.write(lambda writer, point=point: writer.rewind(a.Rewind(point)))
        invested.append(played.gold().count(19))
    assert (invested, redo_point(played.campaign)) == ([2, 1, 0, 1, 2, 1, 2, 3], None)


def test_undo_passes_over_what_bots_played_after_a_rewind(umpire):
    played = StoredGame(umpire, 3).do(a.Invest(1), a.Invest(2))
    played.write(lambda writer: (writer.rewind(a.Rewind(2)), writer.do(a.Invest(3))))
    assert (undo_point(played.campaign), redo_point(played.campaign)) == (1, 3)


def test_an_uploaded_record_is_undone_a_move_at_a_time(umpire):
    campaign = reader.store(reader.read(small()))
    assert undo_point(campaign) == campaign.head - 1
