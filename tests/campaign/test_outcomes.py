"""A battle has one outcome, and every page and file words it under the names of those who fought."""

import re

import pytest

from campaign.journal.projections import differences
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import read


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


@pytest.fixture
def conceded(umpire):
    """Table 1 is won in 40 minutes, and player 4 concedes table 2 at 10."""
    played = StoredGame(umpire, 4).to_battles()
    return played.do(a.Report(1, 1, minutes=40), a.SetTime(2, 10), a.Concede(2, 4))


@pytest.mark.parametrize(("version", "winner"), [(0, 3), (4, 4)])
def test_a_contested_concession_stays_one_whichever_version_is_upheld(conceded, version, winner):
    conceded.answer(conceded.client(4), a.Report, 2, {"winner": 4})
    assert conceded.state.turn.battles[1].contested
    conceded.answer(conceded.client(), a.Report, 2, {"uphold": version})
    assert kinds(conceded.do(a.CloseBattles(0))) == [("won", 1), ("conceded", winner)]
    assert conceded.gold()[:2] == [30, 10]


@pytest.mark.parametrize(("version", "kind"), [(0, "conceded"), (4, "won")])
def test_a_player_may_say_that_it_was_fought_out_and_the_umpire_rules(conceded, version, kind):
    conceded.answer(conceded.client(4), a.Report, 2, {"winner": 3, "otherwise": "on"})
    assert "Player 3 wins, by concession" in read(conceded, "play/")
    conceded.answer(conceded.client(), a.Report, 2, {"uphold": version})
    assert conceded.state.turn.battles[1].reported_outcome.kind == kind


@pytest.mark.parametrize(("winner", "outcome"), [(4, ("conceded", 4)), (0, ("abandoned", None))])
@pytest.mark.parametrize("closed", [False, True])
def test_a_concession_that_the_umpire_corrects_spares_the_other_table(conceded, closed, winner, outcome):
    if closed:
        correct_by_page(conceded.do(a.CloseBattles(0)), 2, {"winner": winner})
    else:
        conceded.answer(conceded.client(), a.Report, 2, {"winner": winner})
        conceded.do(a.CloseBattles(0))
    assert kinds(conceded) == [("won", 1), outcome]


def test_an_award_given_to_the_other_side_stays_one_until_it_gets_a_playing_time(umpire):
    played = StoredGame(umpire, 2).to_battles().do(a.CallOff(1, 1), a.CloseBattles(0))
    correct_by_page(played, 1, {"winner": 2})
    assert kinds(played) == [("awarded", 2)]
    correct_by_page(played, 1, {"winner": 2, "minutes": 35})
    assert kinds(played) == [("won", 2)]


@pytest.mark.sqlite_is_enough
@pytest.mark.parametrize(
    ("moves", "on_pages", "in_the_file", "in_the_gazette"),
    [
        ([a.Report(2, None, minutes=40)], "Draw · 40 min", "Draw", ""),
        ([a.Report(2, 3, minutes=70)], "Draw · 70 min · out of time", "Drawn on time", "Night falls"),
        ([a.SetTime(2, 10), a.Concede(2, 4)], "10 min · by concession", "Won by concession", ""),
        ([a.CallOff(2, 3)], "by forfeit", "Won by forfeit", "awards it to Player 3"),
        ([a.CallOff(2, None)], "Draw · never fought", "Never fought", "never meet"),
        (
            [a.Leave(3), a.Leave(4, True)],
            "Draw · abandoned by",
            "Abandoned by both sides",
            "Both armies quit",
        ),
    ],
)
def test_every_page_and_file_words_the_same_outcome(umpire, moves, on_pages, in_the_file, in_the_gazette):
    played = StoredGame(umpire, 4).to_battles().do(a.Report(1, 1, minutes=40), *moves, a.CloseBattles(0))
    for page in ("play/", "kingdoms/", "position/", "battle/1/2/"):
        assert on_pages in read(played, page), page
    assert read(played, "battles.csv").endswith(f'"{in_the_file}"')
    assert in_the_gazette in read(played, "story/?turn=1")


def test_after_stopping_an_unclosed_battle_is_no_draw(umpire):
    played = StoredGame(umpire, 4).to_battles()
    played.do(a.Report(1, 1, minutes=40, by=1), a.Report(1, 1, by=2), a.End())
    shown = read(played, "kingdoms/", 1)
    assert "Not closed, so it brings nothing. Reported: Player 1 wins" in shown
    assert "Draw" not in shown
    assert "ends before this battle is settled" in read(played, "story/?turn=1")


def test_after_stopping_no_march_waits_at_a_border_until_the_campaign_is_reopened(umpire):
    played = StoredGame(umpire, 6, table_dice=False).play_in_one_go(
        lambda s: s.turn.march and s.turn.march.asked
    )
    played.do(a.End())
    assert not any("block the way?" in read(played, page) for page in ("kingdoms/", "position/", "play/"))
    played.do(a.Reopen(None, tuple(played.state.players)))
    assert "block the way?" in read(played, "kingdoms/")


def test_a_battle_keeps_the_name_of_whoever_fought_it(umpire):
    played = StoredGame(umpire, 2).to_battles().do(a.Report(1, 1, minutes=40), a.HandOver(1, "Yann"))
    table = played.client().get(played.url("wall/")).text.split('id="table-1"')[1].split("</section>")[0]
    assert ("Player 1" in table, "Yann" in table) == (True, False)
    assert "Player 1 12 bases" in read(played, "play/", 2)
    played.do(a.CloseBattles(0))
    assert "Yann substitute" in read(played, "wall/")
    changes = correct_by_page(played, 1, {"winner": 0, "lost-1": "2Ps"}).context["changes"]
    assert ("Table 1", "Player 1 wins, 40 min", "Draw, 40 min") in changes
    assert "Player 1 · Losses" in [line[0] for line in changes]
    played.next_turn()
    assert "Yann" not in read(played, "battle/1/1/")
    assert "Correct Player 1 against Player 2" in read(played, "umpire/")


@pytest.mark.parametrize(
    ("answer", "outcome", "gold"),
    [("draw", ("abandoned", None), [20, 20]), ("conceded", ("conceded", 2), [13, 27])],
)
@pytest.mark.parametrize("tool", ["leave/2", "reopen"])
def test_when_both_players_go_home_the_umpire_says_whether_it_is_a_draw(umpire, tool, answer, outcome, gold):
    played = StoredGame(umpire, 4).to_battles().do(a.Report(2, 3, minutes=40), a.Leave(1))
    if tool == "reopen":
        played.do(a.End())
    asked = played.post(played.client(), f"umpire/{tool}/", {"present": [3, 4]})
    assert "Table 1: both players will have gone home" in asked.text
    assert not played.state.players[2].away
    played.post(played.client(), f"umpire/{tool}/", {"present": [3, 4], "abandons": answer})
    assert kinds(played.do(a.CloseBattles(0))) == [outcome, ("won", 3)]
    assert played.gold()[:2] == gold


def test_nothing_is_asked_when_the_winner_of_a_fought_battle_goes_home_too(umpire):
    played = StoredGame(umpire, 4).to_battles().do(a.Report(1, 2, minutes=40), a.Leave(1))
    played.post(played.client(), "umpire/leave/2/")
    assert played.state.players[2].away


def test_a_page_opened_before_the_opponent_left_does_not_skip_the_question(umpire):
    played = StoredGame(umpire, 4).to_battles()
    seen = played.client().get(played.url("umpire/leave/2/")).context["form"]["seen"].value()
    played.do(a.Leave(1)).post(played.client(), "umpire/leave/2/", {"seen": seen})
    assert not played.state.players[2].away


def test_a_substitute_bids_afresh(umpire):
    played = StoredGame(umpire, 2).to_auction().do(a.Bid(1, {"Ax": 9}))
    assert "sealed bid becomes void" in read(played, "umpire/substitute/1/")
    played.do(a.HandOver(1, "Yann"), a.Bid(2, {"Ax": 1}))
    assert [prompt.subject for prompt in played.awaited()] == [1]
    assert played.do(a.Bid(1, {})).gold() == [20, 19]
