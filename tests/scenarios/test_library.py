from dataclasses import replace

import pytest
from django.contrib.auth.models import AnonymousUser

from armies.dba.lists import built_in
from campaign.rules.geography import Map
from campaign.rules.house_rules import HouseRules
from scenarios import library
from scenarios.checks import checked
from scenarios.faults import BadScenario
from scenarios.models import SavedScenario


def test_the_near_east_is_as_the_rules_have_it():
    scenario = library.default()
    owners = {home.board: home.army for home in scenario.homes}
    assert {board.slug: (board.row, board.column, owners.get(board.slug)) for board in scenario.boards} == {
        "pontus": (0, 0, "gasgans"),
        "mitanni": (0, 1, "hurrians"),
        "zagros": (0, 2, None),
        "cilicia": (1, 0, "kizzuwatna"),
        "babylonia": (1, 1, "later-amorite"),
        "susiana": (1, 2, "early-elam"),
        "levant": (2, 0, None),
        "desert": (2, 1, "early-bedouin"),
    }
    assert all(set(board.name) == {"fr", "en"} for board in scenario.boards)
    assert scenario.armies == tuple(built_in().values())
    assert (scenario.mercenaries, scenario.uncapturable) == (("Ax", "Wb", "Sp"), ("LCh",))
    assert scenario.house_rules == HouseRules()


@pytest.mark.parametrize("count", range(2, 25))
def test_any_number_of_players_gets_a_playable_map_with_their_homes_together(count):
    scenario = library.for_players(library.default(), count)
    assert checked(scenario) == scenario
    assert len(scenario.homes) == max(count, 6)
    played = {home.board for home in scenario.homes[:count]}
    assert len(Map([board for board in scenario.boards if board.slug in played]).parts()) == 1
    assert len({board.terrain for board in scenario.boards}) == len(scenario.boards)


def assert_room_for_provinces(scenario):
    chart, homes = Map(scenario.boards), {home.board for home in scenario.homes}
    assert all(len(set(chart.neighbours(home).values()) - homes) >= 2 for home in homes)
    assert len(scenario.boards) >= 2 * len(homes)


def test_the_great_near_east_has_twelve_armies_and_room_for_provinces():
    scenario = library.shipped()[library.WITH_PROVINCES]
    assert_room_for_provinces(scenario)
    assert len({home.army for home in scenario.homes}) == len(scenario.homes) == 12
    assert {army.total for army in scenario.armies} == {12}
    assert len({board.terrain for board in scenario.boards}) == len(scenario.boards)
    assert scenario.house_rules.province_income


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


def test_a_saved_scenario_is_available_to_its_owner_alone(umpire, django_user_model):
    mine = replace(library.default(), name="Mine")
    library.save(umpire, mine)
    assert list(library.available(umpire).values()) == [*library.shipped().values(), mine]
    for other in (django_user_model.objects.create_user("other", is_staff=True), AnonymousUser()):
        assert list(library.available(other)) == ["near-east", "great-near-east"]


def test_a_faulty_scenario_is_never_stored(umpire):
    with pytest.raises(BadScenario):
        library.save(umpire, replace(library.default(), homes=()))
    assert not SavedScenario.objects.exists()
