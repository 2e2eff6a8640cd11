from dataclasses import replace
from datetime import UTC, datetime

import pytest

from armies.army import Army
from campaign.models import Campaign
from campaign.rules.state import LossPoints
from club import people
from scenarios import library
from scenarios.models import SavedScenario
from scenarios.scenario import Home
from tests.support.armies import saved_army
from tests.support.founding import FORM, SETUP, set_up
from tests.support.games import StoredGame
from tests.support.members import browser, member
from tests.support.races import at_once
from tests.support.seats import plays_as


@pytest.fixture
def client(client, umpire):
    client.force_login(umpire)
    return client


def test_names_are_all_that_a_campaign_needs(client):
    client.post("/campaigns/new/", SETUP | {"own_seat": 4, "army-2": "gasgans", "tolls": "on"})
    campaign = Campaign.objects.get()
    players = campaign.state.players.values()
    assert [player.name for player in players] == ["Anne", "Benoît", "王"]
    assert campaign.state.players[2].army.slug == "gasgans"
    assert campaign.state.house_rules.tolls
    assert campaign.seats.exclude(occupants=None).get().number == 3
    assert campaign.board_set.filter(owner=None).count() == 5


def test_the_end_time_is_in_the_umpires_time_zone(client):
    client.post("/campaigns/new/", SETUP | {"end_time": "16h30", "end_day": "2031-07-01"})
    campaign = Campaign.objects.get()
    assert campaign.state.ends_at == datetime(2031, 7, 1, 14, 30, tzinfo=UTC).timestamp()
    assert "16:30" in client.get(campaign.get_absolute_url()).text


def test_lots_give_the_kingdoms_out_at_random_and_the_umpire_keeps_his_own_name(client):
    for draw in range(15):
        client.post("/campaigns/new/", SETUP | {"by_lot": "on", "own_seat": 1, "token": f"draw{draw}"})
    seats = [
        (campaign.state, campaign.seats.exclude(occupants=None).get()) for campaign in Campaign.objects.all()
    ]
    assert {state.players[seat.number].name for state, seat in seats} == {"Anne"}
    assert len({seat.number for _, seat in seats}) > 1


@pytest.mark.parametrize(
    ("change", "cause"),
    [
        ({"player-2": "", "player-4": ""}, "at least two players"),
        ({"player-2": "Anne"}, "cannot both be called"),
        ({"end_time": "25h"}, "Type a time of day"),
        ({"end_day": "2031-07-01"}, "Give the time as well"),
        ({"end_time": "9", "end_day": "0001-01-01"}, "Check the year"),
        ({"time_zone": "../etc"}, "Unknown time zone"),
        ({"time_zone": "Europe"}, "Unknown time zone"),
        ({"starting_gold": 2}, "greater than or equal to 3"),
        ({"own_seat": 3}, "Type your own name"),
        ({"player-2": "a\0b"}, "Null characters"),
    ],
)
def test_a_faulty_set_up_names_the_cause_and_keeps_what_was_typed(client, change, cause):
    response = client.post("/campaigns/new/", SETUP | change)
    assert (response.status_code, Campaign.objects.count()) == (422, 0)
    assert cause in response.text
    assert "Anne" in response.text


def test_twenty_four_players_get_a_map(client):
    client.post("/campaigns/new/?players=24", SETUP | {f"player-{n}": f"P{n}" for n in range(1, 25)})
    assert len(Campaign.objects.get().state.players) == 24


def test_choosing_another_scenario_redraws_the_form_with_its_rules_and_founds_nothing(client, umpire):
    client.force_login(umpire)
    client.post(StoredGame(umpire, 3, buy_back_price=7).url("again/"))
    key = SavedScenario.objects.get().key
    page = client.post(
        "/campaigns/new/?scenario=near-east&players=6", SETUP | {"scenario": key, "players": 6}
    )
    assert f'action="?scenario={key}&amp;players=3&amp;' in page.text
    assert 'value="Benoît"' in page.text
    assert 'name="buy_back_price" value="7"' in page.text
    assert Campaign.objects.count() == 1


def test_a_new_campaign_can_start_from_an_old_ones_scenario_which_then_cannot_change_it(client, umpire):
    old = StoredGame(umpire, 3, buy_back_price=7)
    client.post(old.url("again/"))
    saved = SavedScenario.objects.get()
    assert 'name="buy_back_price" value="7"' in client.get(f"/campaigns/new/?scenario={saved.key}").text
    client.post(f"/campaigns/new/?scenario={saved.key}", SETUP)
    saved.delete()
    new = Campaign.objects.latest("pk").state
    assert (new.boards, new.players[1].army) == (old.state.boards, old.state.players[1].army)


@pytest.mark.parametrize("zone", ["Europe", "__init__/x", "../x", "Paris"])
def test_a_time_zone_that_is_none_is_refused(client, umpire, zone):
    client.force_login(umpire)
    assert "Unknown time zone" in client.post("/campaigns/new/", SETUP | {"time_zone": zone}).text


def set_up_with(client, umpire, army):
    """The address of the set-up page, for a scenario whose first home holds this army."""
    usual = library.default()
    homes = (Home(usual.homes[0].board, army.slug), *usual.homes[1:])
    library.save(umpire, replace(usual, homes=homes, armies=(*usual.armies, army)))
    return f"/campaigns/new/?scenario={SavedScenario.objects.get().key}"


def test_an_army_edited_since_the_scenario_copied_it_is_shown_and_fielded_as_it_is_today(client, umpire):
    own = saved_army(umpire, "Romans", "Cv", ["4Bd"] * 11)
    address = set_up_with(client, umpire, own.army)
    own.army = Army.undivided("dba", "Cv", {"4Sp": 11}, name="Romans")
    own.save()
    page = SavedScenario.objects.get().get_absolute_url()
    assert client.get(page).context["scenario"].armies[-1].bases == {"4Sp": 11}
    assert client.get(f"{page}download/").json()["armies"][-1]["bases"] == {"4Sp": 11}
    assert "(the scenario’s)" not in client.get(address).text
    client.post(address, SETUP)
    assert Campaign.objects.get().state.players[1].army.bases == {"4Sp": 11}


def test_another_clubs_army_keeps_its_home_and_does_not_hide_the_umpires_own(client, umpire):
    own = saved_army(umpire, "Romans", "Cv", ["4Bd"] * 11).army
    client.post(
        set_up_with(client, umpire, Army.undivided("dba", "LH", {"LH": 11}, name="Huns", slug=own.slug)),
        SETUP | {"army-2": own.slug},
    )
    players = Campaign.objects.get().state.players
    assert (players[1].army.name, players[2].army.name) == ("Huns", "Romans")


def test_reusing_a_scenario_twice_makes_one(client, umpire):
    again = StoredGame(umpire, 3).url("again/")
    assert client.post(again).url == client.post(again).url == SavedScenario.objects.get().get_absolute_url()


@pytest.fixture
def club(umpire):
    return people.install_umpire(umpire)


def test_ticked_members_take_the_free_kingdoms_and_need_no_card(club, umpire):
    anne, ben, cyd = (member(club, name) for name in ("Anne", "Ben", "Cyd"))
    typed = {"members": [anne.pk, ben.pk], "player-1": "Cyd", "player-4": "anne"}
    browser(umpire).post("/campaigns/new/", FORM | typed)
    assert [player.name for player in Campaign.objects.get().state.players.values()] == ["Cyd", "Ben", "anne"]
    assert [plays_as(browser(user)) for user in (anne, ben, cyd)] == ["anne", "Ben", None]


def test_nobody_is_ticked_from_another_club_or_beyond_the_map(club, umpire, django_user_model):
    outsider, ticked = (
        django_user_model.objects.create_user("Out"),
        [member(club, f"M{n}").pk for n in range(7)],
    )
    for members, words in (
        ([outsider.pk, *ticked[:2]], "valid choice"),
        (ticked, "more players than kingdoms"),
    ):
        assert words in browser(umpire).post("/campaigns/new/", FORM | {"members": members}).text
    assert not Campaign.objects.exists()


def test_choosing_a_system_draws_the_set_up_again_with_its_armies_and_founds_nothing(umpire):
    page = set_up(umpire, "adlg", drawn_for="dba").content.decode()
    assert all(part in page for part in ('value="Ann"', "points-routed", "system=adlg"))
    assert not Campaign.objects.exists()


def test_a_club_sets_its_own_loss_points(umpire):
    set_up(umpire, "adlg", **{"points-camp": 0, "points-fled": 2})
    state = Campaign.objects.get().state
    assert (state.system, state.loss_points) == ("adlg", LossPoints(fled=2, camp=0))
    assert len(state.players[1].army.corps) == 3


@pytest.mark.django_db(transaction=True)
def test_a_double_click_founds_one_campaign(umpire):
    clients = [StoredGame(umpire).client() for _ in range(4)]
    at_once([(client, "/campaigns/new/", SETUP) for client in clients])
    assert Campaign.objects.count() == 5


def test_a_map_generated_at_set_up_has_room_once_provinces_are_typed(umpire, client):
    client.force_login(umpire)
    address = "/campaigns/new/?scenario=near-east&players=8"
    house = {field.name: field.value() for field in client.get(address).context["house"] if field.value()}
    typed = house | {"player-1": "Anne", "player-8": "Ben", "time_zone": "UTC"}
    for token, income in (("one", ""), ("two", "2")):
        client.post(address, typed | {"province_income": income, "token": token})
    assert [len(campaign.state.boards) for campaign in Campaign.objects.order_by("pk")] == [9, 20]
