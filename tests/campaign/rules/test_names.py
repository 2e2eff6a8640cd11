from dataclasses import replace

import pytest

from campaign.rules import actions as a
from tests.support.games import Game, found
from tests.support.refusals import refusal


@pytest.mark.parametrize(
    "twin", ["jean d’éon", " Jean  d’Éon ", "Jean d'Éon", "Jean d’E\u0301on", "Jean\u00a0d’É\u200bon\ufe0f"]
)
def test_names_that_look_alike_are_one_name(twin):
    played = Game(names=["Jean d’Éon", "Anne"])
    late = replace(found().kingdoms[0], name=twin, board="levant")
    for action in (a.Rename(2, twin), a.HandOver(2, twin), a.Join(late)):
        assert refusal(played, action) == "name_taken"
    assert played.do(a.Rename(1, twin)).state.players[1].name == twin
    with pytest.raises(Exception, match="name_taken"):
        Game(names=["Jean d’Éon", twin])


def test_no_player_is_called_the_bank_or_nothing_visible():
    played = Game(2)
    codes = [refusal(played, a.Rename(1, name)) for name in ("La  Banque", "the bank", "\u200b\u3164")]
    assert codes == ["name_of_the_bank", "name_of_the_bank", "text_missing"]
