from dataclasses import replace

import pytest

from campaign.rules.geography import Map
from campaign.rules.house_rules import HouseRules
from scenarios import library
from scenarios.checks import checked
from tests.support.scenarios import assert_room_for_provinces


@pytest.mark.parametrize("count", range(2, 25))
def test_any_number_of_players_gets_a_playable_map_with_their_homes_together(count):
    scenario = library.for_players(library.default(), count)
    assert checked(scenario) == scenario
    assert len(scenario.homes) == max(count, 6)
    played = {home.board for home in scenario.homes[:count]}
    assert len(Map([board for board in scenario.boards if board.slug in played]).parts()) == 1
    assert len({board.terrain for board in scenario.boards}) == len(scenario.boards)


@pytest.mark.parametrize("count", range(2, 25))
def test_with_provinces_a_generated_map_leaves_room_and_keeps_the_homes_names(count):
    usual = replace(library.default(), homes=library.default().homes[:1])
    scenario = library.for_players(replace(usual, house_rules=HouseRules(province_income=0)), count)
    assert checked(scenario) == scenario
    assert_room_for_provinces(scenario)
    assert scenario.homes == library.for_players(usual, count).homes


def test_a_map_with_enough_homes_is_left_alone():
    assert library.for_players(library.default(), 6) is library.default()


def test_a_larger_map_keeps_the_rules_and_goes_round_the_armies():
    original = replace(library.default(), house_rules=HouseRules(tolls=True))
    scenario = library.for_players(original, 9)
    armies = [home.army for home in original.homes]
    assert [home.army for home in scenario.homes] == armies + armies[:3]
    assert (len(scenario.boards), scenario.house_rules) == (9, original.house_rules)


def test_no_map_is_made_for_twenty_five():
    with pytest.raises(ValueError, match="at most 24"):
        library.for_players(library.default(), 25)


def test_the_editor_suggests_a_map_with_room_for_provinces_when_asked(umpire, client):
    client.force_login(umpire)
    suggested = client.get("/scenarios/new/?players=8&provinces=on").context["form"].original
    assert (len(suggested.boards), suggested.house_rules.province_income) == (20, 3)
