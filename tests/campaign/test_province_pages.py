import csv
import json
import re

import pytest

from campaign.formats import archives
from campaign.journal.projections import differences
from campaign.models import Campaign
from campaign.presenters.borders import lately_changed
from campaign.presenters.chart import holdings
from campaign.presenters.map_drawing import MapDrawing
from campaign.rules import actions as a
from tests.support.games import Game, StoredGame
from tests.support.pages import read


@pytest.fixture
def annexing(umpire):
    """Pontus has beaten Mitanni, who holds Ishuwa, and may annex."""
    return (
        StoredGame(umpire, 2, province_income=3)
        .do(a.AdjustLand("ishuwa", 2, "=A dowry"))
        .to_battles()
        .fight(1)
    )


def rows(played, sheet):
    return list(
        csv.reader(played.client().get(played.url(f"{sheet}.csv")).content.decode("utf-8-sig").splitlines())
    )


def test_whoever_plays_without_provinces_reads_of_one_house_rule_and_no_more(umpire):
    played = StoredGame(umpire, 3).to_invasions()
    for page in ("", "play/", "wall/", "kingdoms/", "chronicle/", "umpire/", "standings.csv"):
        assert not re.search("(?i)province|annex|tribute", read(played, page)), page
    assert re.findall("(?i).{3}province", read(played, "rules/")) == ["No Province", "No province"]
    assert played.client().get(played.url("provinces.csv")).status_code == 404


def test_the_winner_must_choose_within_reach_and_choosing_twice_counts_once(annexing):
    phone, key = annexing.client(1), annexing.key(a.Annex, 1)
    assert "Make your choice first" in annexing.answer(phone, a.Annex, 1).text
    assert "“Sumer” cannot be annexed" in annexing.answer(phone, a.Annex, 1, {"board": "sumer"}).text
    annexing.answer(annexing.client(2), a.Annex, 1, {"nothing": ""})
    for board in ("ishuwa", "nairi"):
        annexing.post(phone, "play/", {"prompt": key, "board": board})
    assert (annexing.state.players[1].provinces, annexing.gold()) == (["ishuwa"], [33, 10])


def test_the_winner_may_take_nothing(annexing):
    annexing.answer(annexing.client(1), a.Annex, 1, {"board": "ishuwa", "nothing": ""})
    assert (annexing.state.holders["ishuwa"], annexing.gold()) == (2, [30, 13])


def test_the_projections_know_of_land(annexing):
    annexing.do(a.Annex(1, "ishuwa"))
    assert rows(annexing, "provinces")[1:] == [
        ["0", "Ishuwa", "", "Player 2", "Adjustment (=A dowry)"],
        ["1", "Ishuwa", "Player 2", "Player 1", "Annexed"],
    ]
    assert rows(annexing, "standings")[1][-3:] == ["33", "1", "Ishuwa"]
    assert rows(annexing, "ledger")[-1] == ["1", "The bank", "Player 1", "3", "Tribute (1 province)"]
    assert holdings(annexing.campaign) == {1: [0, 1], 2: [1, 0]}
    assert "takes a province from Player 2: Ishuwa" in read(annexing, "chronicle/?player=2")
    assert "1 province · Ishuwa" in read(annexing, "kingdoms/")
    assert "Player 1 Province" in read(annexing, "board/1/3/")
    assert "7. Provinces" in read(annexing, "rules/")
    copy, _lost = archives.store(json.loads(archives.export(annexing.campaign)))
    assert (copy.state, differences(copy)) == (annexing.state, [])


def test_undoing_an_annexation_shows_the_land_and_gives_it_back(annexing):
    page = annexing.do(a.Annex(1, "ishuwa")).client().get(annexing.url("undo/"), follow=True)
    assert ("Player 2 · Provinces", "—", "Ishuwa") in page.context["changes"]
    annexing.write(lambda writer: writer.rewind(a.Rewind(annexing.campaign.head - 1)))
    assert (annexing.campaign.board_set.get(slug="ishuwa").holder.number, differences(annexing.campaign)) == (
        2,
        [],
    )


def test_the_umpire_gives_a_province_with_a_reason_unless_the_map_has_changed_since(annexing):
    desk, gift = annexing.client(), {"board": "sumer", "holder": 2, "reason": "<b>A bet"}
    seen = desk.get(annexing.url("umpire/land/")).context["form"].initial["seen"]
    annexing.do(a.Annex(1, "nairi")).post(desk, "umpire/land/", gift | {"seen": seen})
    assert annexing.post(desk, "umpire/land/", gift | {"reason": ""}).status_code == 422
    assert annexing.state.holders["sumer"] == 0
    annexing.post(desk, "umpire/land/", gift)
    assert "gives Player 2 a province: Sumer. Reason: &lt;b&gt;A bet" in read(annexing, "chronicle/")


def test_a_latecomer_is_offered_held_provinces_only_when_none_is_unheld(annexing):
    def offered():
        return dict(
            annexing.client().get(annexing.url("umpire/join/")).context["form"].fields["board"].choices
        )

    assert "1-3" not in offered()
    unheld = [board for board, holder in annexing.state.holders.items() if not holder]
    annexing.write(lambda writer: [writer.do(a.AdjustLand(board, 1, "All his")) for board in unheld])
    assert offered()["1-3"] == "Ishuwa (Player 2)"
    annexing.post(annexing.client(), "umpire/join/", {"name": "Late", "army": "gasgans", "board": "1-3"})
    assert (annexing.state.players[3].board, annexing.state.players[2].provinces) == ("ishuwa", [])
    assert differences(annexing.campaign) == []


def test_a_realm_has_a_border_only_where_it_ends():
    played = Game(2, province_income=3).do(
        a.AdjustLand("ishuwa", 2, "A dowry"), a.AdjustLand("sumer", 2, "Far")
    )
    assert [realm.border.count("M") for realm in MapDrawing(played.state, {}).realms] == [4, 6 + 4]


def test_a_conquest_is_news_on_the_map_until_the_next_invasions():
    played = Game(2, province_income=3).to_battles().fight(1).do(a.Annex(1, "nairi"))
    assert lately_changed(played.state) == lately_changed(played.next_turn().state) == {"nairi": 0}
    assert lately_changed(played.to_invasions().state) == {}


def test_a_map_generated_at_set_up_has_room_once_provinces_are_typed(umpire, client):
    client.force_login(umpire)
    address = "/campaigns/new/?scenario=near-east&players=8"
    house = {field.name: field.value() for field in client.get(address).context["house"] if field.value()}
    typed = house | {"player-1": "Anne", "player-8": "Ben", "time_zone": "UTC"}
    for token, income in (("one", ""), ("two", "2")):
        client.post(address, typed | {"province_income": income, "token": token})
    assert [len(campaign.state.boards) for campaign in Campaign.objects.order_by("pk")] == [9, 20]


def test_the_editor_suggests_a_map_with_room_for_provinces_when_asked(umpire, client):
    client.force_login(umpire)
    suggested = client.get("/scenarios/new/?players=8&provinces=on").context["form"].original
    assert (len(suggested.boards), suggested.house_rules.province_income) == (20, 3)


def test_the_route_and_the_block_say_where_the_battle_would_be_and_what_is_at_stake(umpire):
    played = StoredGame(umpire, 4, province_income=3).do(a.AdjustLand("ishuwa", 2, "A dowry"))
    played.to_invasions().do(a.Invade(1, 4))
    assert "Battlefield Babylonia" in read(played, "play/", 1)
    while played.prompts(a.Route):
        played.do(a.Route(1, played.prompts(a.Route)[0].choices[-1]))
    assert re.search("Battlefield Ishuwa .* You could lose Ishuwa", read(played, "play/", 2))
