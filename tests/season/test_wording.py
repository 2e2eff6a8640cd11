import pytest

from tests.support.seasons import StoredSeason

pytestmark = pytest.mark.usefixtures("time")


def test_the_home_page_calls_the_phase_orders_as_the_game_does(umpire):
    home = StoredSeason(umpire, 2).to_orders().client().get("/").text
    assert ("Orders" in home, "Mercenaries" in home) == (True, False)


def test_a_kingdom_too_poor_to_pay_a_tithe_is_not_threatened_with_one(umpire):
    played = StoredSeason(umpire, 2, starting_gold=5).to_orders()
    assert "No battle and no income" in played.client(1).get(played.url("play/")).text


def test_an_appointment_that_stands_alone_begins_with_a_capital(umpire):
    played = StoredSeason(umpire, 2).to_battles()
    assert "Vendredi 8" in played.client(1).get(played.url("season/"), headers={"Accept-Language": "fr"}).text
