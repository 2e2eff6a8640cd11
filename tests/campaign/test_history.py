"""History names whoever held a kingdom at the time, and the pages tell the time truly."""

import json
import re
import time
from datetime import UTC, datetime, timedelta

import pytest

from campaign.formats import archives
from campaign.formats.records import reader
from campaign.formats.results import result
from campaign.journal import clock, corrections
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import read
from tests.support.records import small


@pytest.fixture
def handed_over(umpire):
    """Cyd hires, fights and reports. Sam takes over before the battles are closed, and collects."""
    played = StoredGame(umpire, names=["Cyd", "Ben"]).to_auction().do(a.Bid(1, {"Ax": 2})).to_battles()
    return played.do(a.Report(1, 1, minutes=30), a.HandOver(1, "Sam"), a.CloseBattles(0), a.End())


def test_each_line_of_the_chronicle_names_the_holder_of_its_moment(handed_over):
    chronicle = read(handed_over, "chronicle/")
    for line in ("Cyd hires", "Cyd attacks Ben", "Table 1: Cyd wins", "Ben pays Sam 10", "over: Sam wins"):
        assert line in chronicle
    assert "over: Sam wins" in read(handed_over, "play/")


def test_so_do_the_ledger_and_the_battles_while_the_result_keeps_present_names(handed_over):
    ledger = handed_over.client().get(handed_over.url("ledger.csv")).text
    assert re.findall(r'1,"(\w+)","([\w ]+)",(\d+)', ledger) == [
        ("Cyd", "The bank", "2"),
        ("Ben", "Sam", "10"),
    ]
    assert re.search("Ben pays Sam.*Pillage.*Cyd pays.*Mercenaries", read(handed_over, "ledger/?player=1"))
    assert "Sam" not in read(handed_over, "battles.csv")
    assert "0 won" in read(handed_over, "play/", 1)
    assert result(handed_over.campaign)["turns"][0]["battles"][0]["winner"] == "Sam"


def test_names_hold_through_a_correction_an_undone_hand_over_and_an_archive(handed_over):
    played = handed_over.write(lambda writer: corrections.correct(writer, 1, a.Report(1, 1, minutes=31)))
    head = played.campaign.head
    played.do(a.Reopen(None, (1, 2)), a.HandOver(1, "Zoé"), a.AdjustGold(1, 1, "Welcome"))
    played.write(lambda writer: writer.rewind(a.Rewind(head))).do(a.AdjustGold(1, 2, "Farewell"))
    played.campaign, _ = archives.store(json.loads(archives.export(played.campaign)))
    chronicle = read(played, "chronicle/")
    for line in ("Cyd hires", "Zoé receives 1 talent", "Sam receives 2 talents"):
        assert line in chronicle


def test_a_record_whose_names_look_alike_still_plays(db):
    record = small()
    first, second = (player["name"] for player in record["players"][:2])
    twins = json.loads(json.dumps(record).replace(f'"{second}"', f'"{first.upper()}"'))
    assert {first, first.upper()} <= result(reader.store(twins))["gold"].keys()


def test_the_position_printed_after_a_stop_keeps_its_phase_and_its_reports(umpire):
    played = StoredGame(umpire, 4).to_battles().do(a.Report(1, 1, {2: ("general",)}, 30), a.End())
    assert re.search(r"Battles · The campaign is over.*\(no base / the general\)", read(played, "position/"))


@pytest.mark.parametrize(
    ("typed", "asked"),
    [
        ({"end_time": "14:00"}, "I mean tomorrow"),
        ({"end_time": "17:00", "end_day": "2030-05-31"}, "which has passed"),
        ({"end_time": "17:00"}, None),
        ({"end_time": "1:00"}, None),
    ],
)
def test_an_end_time_that_has_passed_is_questioned(umpire, monkeypatch, typed, asked):
    monkeypatch.setattr("django.utils.timezone.now", lambda: datetime(2030, 6, 1, 15, tzinfo=UTC))
    played = StoredGame(umpire, 2)
    page = played.post(played.client(), "umpire/end-time/", typed)
    if asked:
        assert (asked in page.text, played.state.ends_at) == (True, None)
        played.post(played.client(), "umpire/end-time/", typed | {"end_confirmed": "on"})
    assert played.state.ends_at


def test_an_end_that_has_passed_is_no_longer_near(umpire):
    played = StoredGame(umpire, 2, ends_at=time.time() - 7200).to_battles()
    shown = re.findall(
        r'data-(?:from|until)="[\d.]+">(The end .*?)<', played.client().get(played.url("play/")).text
    )
    assert shown == ["The end time has passed."]


@pytest.mark.parametrize("jump", [-1200, 3600])
def test_a_jump_of_the_computers_clock_is_noticed_and_the_umpire_is_asked(umpire, monkeypatch, jump):
    played = StoredGame(umpire, 4).to_battles().do(a.Report(2, 3, minutes=40), a.StartClock(1))
    skew = clock.skew() + jump
    monkeypatch.setattr(clock, "skew", lambda: skew)
    assert "check the playing times" in read(played.do(a.Finish(1)), "play/")
    played.answer(played.client(1), a.Report, 1, {"winner": 1, "minutes": 44})
    assert [prompt.action for prompt in played.awaited()] == [a.CloseBattles]


def test_a_clock_put_back_across_a_restart_is_noticed_by_the_last_move(umpire):
    played = StoredGame(umpire, 2).to_battles().do(a.StartClock(1))
    last = played.campaign.entries.last()
    played.campaign.entries.filter(pk=last.pk).update(at=last.at + timedelta(minutes=20))
    assert played.do(a.Finish(1)).state.turn.battles[0].time_doubted


def test_the_umpires_page_has_the_army_slip_of_a_player_with_no_phone(umpire):
    played = StoredGame(umpire, 2).to_battles()
    played.give_phones(1)
    assert re.findall(r"Army slip: (Player \d)", read(played, "play/")) == ["Player 2"]
    assert "Army slip:" not in read(played, "play/", 1)


def test_names_are_listed_with_commas(umpire):
    assert "Waiting for Player 1, Player 2 and Player 3" in read(StoredGame(umpire, 3), "")
