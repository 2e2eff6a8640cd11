"""What each of a campaign's tabs holds."""

import re
from datetime import UTC, datetime

import pytest
from django.test import Client
from django.utils.html import strip_tags

from campaign.presenters.kingdoms import realms
from campaign.presenters.log import LATEST_ENTRIES
from campaign.presenters.public_page import PublicPage
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import read


@pytest.fixture
def fought(umpire):
    """Player 1 hired the Ax and beat Player 2. Player 4 beat Player 3, and took one of his bases."""
    played = StoredGame(umpire, 4).to_auction().do(a.Bid(1, {"Ax": 2})).to_battles()
    return played.fight(1, 4, lost={3: ["2Ps"]}).do(a.TakeSpoils(4, "3Sp")).pass_while("aftermath")


def test_the_map_tab_reads_from_the_tables_the_armies_that_the_game_holds(fought):
    found = realms(PublicPage(fought.reload().campaign))
    for realm in found:
        assert (realm.fielded, realm.set_aside) == (realm.slip.fielded, realm.slip.set_aside)
        assert [name for name, _track, _dice in realm.tracks] == list(realm.slip.player.tracks)
    assert any(realm.set_aside for realm in found)
    assert "Turn 1: Ax for 2 talents" in read(fought, "kingdoms/", 2)


def test_the_map_tab_shows_no_track_until_all_have_invested(umpire, time):
    games = [StoredGame(umpire, 2).do(a.Invest(1, {track: 3})) for track in ("economy", "demography")]

    def sent(played):
        page = played.client(2).get(played.url("kingdoms/"))
        return page.text.partition("<main")[2].replace(played.campaign.key, "")

    assert len({sent(played) for played in games}) == 1
    assert len({sent(played.do(a.Invest(2))) for played in games}) == 2


def test_a_boards_page_lists_the_battles_fought_on_it(fought):
    board = fought.state.map.boards[fought.state.turn.battles[0].board]
    page = read(fought, f"board/{board.row}/{board.column}/")
    assert "Battles fought here Turn 1 Player 1 attacks Player 2" in page
    assert fought.client().get(fought.url("board/9/9/")).status_code == 404


def test_a_target_shows_his_army_before_he_is_chosen(umpire):
    page = read(StoredGame(umpire, 3).to_invasions(), "play/", 1)
    assert "Player 2 20 talents LCh* 5×3Ax 6×2Ps" in page


def test_a_player_sees_his_own_table_and_finds_the_others_on_the_map_tab(umpire):
    played = StoredGame(umpire, 4).to_battles()
    assert "Player 3 attacks" not in read(played, "play/", 1)
    assert "Player 3 attacks" in read(played, "kingdoms/", 1)


def test_one_kingdoms_log_holds_its_battle_and_no_other(fought):
    log = read(fought, "chronicle/?player=2")
    assert "Table 1: Player 1 wins" in log
    assert "Pillage: half of 20, rounded up · Player 1 -10 Balance 10" in log
    assert "Table 2" not in log


def test_the_log_is_filtered_by_turn_and_by_gold(fought):
    for filters, founding, pillage, battle in (
        ("turn=0", True, False, False),
        ("turn=all", True, True, True),
        ("turn=1&gold=on", False, True, False),
        ("turn=x&player=99", False, True, True),
    ):
        log = read(fought, f"chronicle/?{filters}")
        assert ("Founding ·" in log, "Pillage" in log, "attacks" in log) == (founding, pillage, battle)


def test_gold_that_was_undone_is_struck_out_of_the_log_and_leaves_the_ledger(fought):
    head = fought.campaign.head
    fought.do(a.AdjustGold(2, 5, "A slip")).write(lambda writer: writer.rewind(a.Rewind(head)))
    assert re.search("<s>.*A slip", fought.client().get(fought.url("chronicle/?player=2")).text)
    assert "A slip" not in read(fought, "ledger/", 2)


def test_a_long_ledger_shows_its_latest_lines_and_links_to_the_rest(fought):
    assert "earlier lines" not in read(fought, "ledger/", 2)
    fought.do(*(a.AdjustGold(2, 1, f"Gift {n}.") for n in range(LATEST_ENTRIES + 1)))
    brief, whole = read(fought, "ledger/", 2), read(fought, "ledger/?player=2&turn=all", 2)
    assert ("Gift 1." in brief, "Gift 0." in brief, "earlier lines" in brief) == (True, False, True)
    assert ("Gift 0." in whole, "earlier lines" in whole) == (True, False)


def test_the_log_is_dated_in_the_readers_language(fought):
    fought.campaign.entries.update(at=datetime(2027, 1, 8, 12, tzinfo=UTC))
    page = fought.client().get(fought.url("chronicle/"), headers={"Accept-Language": "fr"})
    assert "vendredi 8 janvier 2027" in page.text


@pytest.mark.parametrize(
    ("language", "asked", "own", "reference"),
    [("en", "talents", True, False), ("fr", "initiative", True, True), ("en", "evade", False, True)],
)
def test_one_search_reads_the_campaigns_rules_and_the_reference(umpire, language, asked, own, reference):
    address = StoredGame(umpire, 2).url("rules/")
    page = Client().get(address, {"q": asked}, headers={"Accept-Language": language}).text
    assert ('class="ruled"' in page, 'class="rulings"' in page) == (own, reference)


def tools_called_for(played):
    page = played.client().get(played.url("umpire/")).text
    links = re.findall(r'href="/c/\w+/(umpire/[\w/-]+|seats/|delete/)"', page)
    assert len(links) == len(set(links))
    assert links[-1] == "delete/"
    return " ".join(strip_tags(page.split('id="now"')[1].split("</section>")[0]).split())


def test_the_umpires_tab_opens_on_what_the_phase_calls_for_and_lists_each_tool_once(umpire):
    played = StoredGame(umpire, 4)
    assert "Seats" in tools_called_for(played)
    assert "Change the order of initiative" in tools_called_for(played.to_invasions())
    assert "initiative" not in tools_called_for(played.to_battles())
    assert "Correct Player 1 against Player 2" in tools_called_for(played.fight(1, 3))
    assert "Reopen" in tools_called_for(played.do(a.End()))
