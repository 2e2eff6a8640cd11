import re
import time

from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import read


def test_an_end_that_has_passed_is_no_longer_near(umpire):
    played = StoredGame(umpire, 2, ends_at=time.time() - 7200).to_battles()
    shown = re.findall(
        r'data-(?:from|until)="[\d.]+">(The end .*?)<', played.client().get(played.url("play/")).text
    )
    assert shown == ["The end time has passed."]


def test_the_umpires_page_has_the_army_slip_of_a_player_with_no_phone(umpire):
    played = StoredGame(umpire, 2).to_battles()
    played.give_phones(1)
    assert re.findall(r"Army slip: (Player \d)", read(played, "play/")) == ["Player 2"]
    assert "Army slip:" not in read(played, "play/", 1)


def test_a_target_shows_his_army_before_he_is_chosen(umpire):
    page = read(StoredGame(umpire, 3).to_invasions(), "play/", 1)
    assert "Player 2 20 talents LCh* 5×3Ax 6×2Ps" in page


def test_a_player_sees_his_own_table_and_finds_the_others_on_the_map_tab(umpire):
    played = StoredGame(umpire, 4).to_battles()
    assert "Player 3 attacks" not in read(played, "play/", 1)
    assert "Player 3 attacks" in read(played, "kingdoms/", 1)


def test_a_phone_tells_a_re_roll_from_the_first_roll(umpire):
    game = StoredGame(umpire, 2).to_auction().pass_while("auction").do(a.Roll(1, (3,)), a.Roll(2, (3,)))
    phone = game.client(1)
    assert phone.get(game.url("play/")).text.count("<b>tied</b>") == 1
    page = phone.get(game.do(a.Roll(1, (5,))).url("play/")).text
    assert re.findall(r'class="re-roll">[^<]*<svg[^>]*aria-label="(\d)"', page) == ["5"]
