"""Nights, deadlines and bookings."""

from datetime import date, timedelta
from itertools import islice, permutations
from random import Random

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.models import Campaign
from campaign.rules import actions as a
from season.booking import allot
from season.models import Rhythm, Season
from season.nights import Nights
from season.ticks import tick
from tests.support.seasons import StoredSeason, paris

pytestmark = pytest.mark.usefixtures("time")


def test_a_night_keeps_its_hour_and_its_deadline_across_a_change_of_the_clocks():
    nights = Nights(Season(first_night=date(2027, 3, 15), lead=48), "Europe/Paris")
    _, after = islice(nights.since(date(2027, 1, 1)), 2)
    assert (nights.start_of(after), nights.orders_due(after)) == (paris(3, 29), paris(3, 27))
    assert nights.start_of(after) - nights.orders_due(after) == timedelta(hours=47)


def test_a_monthly_club_keeps_its_weekday_less_its_holidays_and_with_its_extra_nights():
    season = Season(
        first_night=date(2027, 1, 29), rhythm=Rhythm.MONTHLY, cancelled=["2027-02-26"], added=["2027-03-05"]
    )
    nights = islice(Nights(season, "UTC").since(date(2027, 1, 1)), 3)
    assert list(nights) == [date(2027, 1, 29), date(2027, 3, 5), date(2027, 3, 26)]


@pytest.mark.parametrize("seed", range(40))
def test_as_many_battles_as_can_be_are_booked_as_early_as_can_be(seed):
    luck, slots = Random(seed), [(night, table) for night in range(3) for table in (1, 2)]
    can = {(battle, night) for battle in range(5) for night in range(3) if luck.random() < 0.45}
    given = allot(range(5), slots, lambda battle, night: (battle, night) in can)

    def merit(bookings):
        nights = [night for battle, (night, _table) in bookings if (battle, night) in can]
        return len(nights), -sum(nights)

    assert len(set(given.values())) == len(given) == merit(given.items())[0]
    assert merit(given.items()) == max(merit(enumerate(order)) for order in permutations(slots, 5))


def test_set_up_asks_a_season_for_its_nights_and_gives_it_no_time_limit(umpire, client):
    client.force_login(umpire)
    typed = {"token": "1", "player-1": "Anne", "player-2": "Yann", "time_zone": "Europe/Paris", "season": "1"}
    redrawn = client.post("/campaigns/new/", typed)
    assert "cannot reach it from home" in redrawn.text
    house = {
        field.name: field.value() for field in client.get("/campaigns/new/").context["house"] if field.value()
    }
    page = client.post("/campaigns/new/", typed | house | {"found": ""}, follow=True)
    state = Campaign.objects.get().state
    assert (state.season, state.house_rules.grace_minutes, state.house_rules.absence_tithe) == (
        True,
        None,
        10,
    )
    form = {field.name: field.value() for field in page.context["form"] if field.value()}
    address = page.request["PATH_INFO"]
    assert "not due yet" in client.post(address, form | {"token": "2", "first_night": "2026-12-27"}).text
    assert (
        "Other hosts" in client.post(address, form | {"token": "3", "webhook": "https://example.org/x"}).text
    )
    client.post(address, form | {"token": "4", "first_night": "2027-01-08"})
    assert "investments are due by Friday 1 January at 20:00" in client.get("/").text


def test_each_deadline_comes_in_its_turn_and_the_silent_get_defaults(umpire, time):
    played = StoredSeason(umpire, 2)
    time.goes_to(played.season.deadline - timedelta(seconds=1))
    assert played.reload().state.phase == "founding"
    time.passes(seconds=1)
    assert (played.reload().state.phase, played.season.deadline) == ("auction", paris(1, 6))
    time.goes_to(paris(1, 6))
    assert played.booked() == [(paris(1, 8), 1)]
    attacker = played.state.turn.battles[0].attacker
    page = played.client(attacker).get(played.url("play/")).text
    assert f"Next: Friday 8 January at 20:00, you invade Player {3 - attacker}, table 1" in page
    assert "With no orders: " in played.client().get(played.url("chronicle/")).text


def test_a_laptop_opened_a_month_later_takes_one_step_and_gives_the_next_its_time(umpire, time):
    played = StoredSeason(umpire, 2)
    time.goes_to(paris(2, 1))
    assert (played.reload().state.phase, played.season.deadline) == ("auction", paris(2, 3))
    time.goes_to(paris(3, 10))
    head = played.reload().campaign.head
    time.passes(minutes=1)
    assert (played.booked(), played.campaign.head) == ([(paris(3, 19), 1)], head)
    assert "overdue" not in played.client().get(played.url("play/")).text


def test_a_season_founded_two_days_ahead_keeps_its_first_night(umpire, time):
    played = StoredSeason(umpire, 2, calendar={"first_night": date(2026, 12, 28), "lead": 24})
    for _ in range(2):
        time.goes_to(played.season.deadline)
    assert (time.now, played.booked()) == (paris(12, 27, year=2026), [(paris(12, 28, year=2026), 1)])


def test_each_battle_gets_a_night_that_both_can_make_or_is_shown_as_unbooked(umpire):
    played = StoredSeason(umpire, 6, calendar={"tables": 1, "nights_per_turn": 2}).to_orders()
    both = ["2027-01-08", "2027-01-22"]
    for number, can in {1: both, 2: both, 3: both[:1], 4: both, 5: both[:1], 6: both[1:]}.items():
        data = {"night": both, "can_come": can, "targets": [number + 1] * (number % 2)}
        played.file(played.client(number), number, data)
    assert played.booked() == [(paris(1, 22), 1), (paris(1, 8), 1), (None, None)]
    assert "unbooked" in played.client().get(played.url("season/")).text


def test_two_players_agree_a_date_and_neither_accepts_his_own_or_one_he_has_not_seen(umpire):
    played = StoredSeason(umpire, 2).to_battles()
    page = f"season/booking/{played.season.bookings.get().pk}/"

    def send(number, data, seen=None):
        played.post(
            played.client(number), page, {"seen": seen or played.season.bookings.get().version, **data}
        )

    send(1, {"day": "2027-01-10", "hour": "14h"})
    first = played.season.bookings.get().version
    send(1, {"day": "2027-01-11", "hour": "14h"})
    send(1, {"accept": ""})
    send(2, {"accept": ""}, seen=first)
    assert played.booked() == [(paris(1, 8), 1)]
    send(2, {"accept": ""})
    assert played.booked() == [(paris(1, 11, 14), None)]
    send(None, {"day": "2027-01-22", "hour": "20:00", "set": ""})
    assert played.booked() == [(paris(1, 22), 1)]


def test_a_cancelled_night_moves_its_orders_or_its_unreported_battles(umpire):
    played = StoredSeason(umpire, 4).to_orders()
    played.post(played.client(), "season/night/", {"cancel": "2027-01-08"})
    assert played.season.deadline == paris(1, 20)
    played.post(played.client(), "season/night/", {"day": "2027-01-08"})
    assert played.season.deadline == paris(1, 6)
    played.to_battles().report(1, by=1, winner=1)
    played.post(played.client(), "season/night/", {"cancel": "2027-01-08"})
    assert played.booked() == [(paris(1, 8), 1), (paris(1, 22), 1)]


def test_an_overdue_battle_calls_the_umpire_who_awards_it(umpire, time):
    played = StoredSeason(umpire, 2).to_battles()
    for moment, overdue in ((paris(1, 10, 19), False), (paris(1, 10), True)):
        time.goes_to(moment)
        assert ("A battle is overdue" in played.client().get(played.url("play/")).text) == overdue
    played.answer(played.client(), a.CallOff, 1, {"winner": 1})
    assert (played.gold(), played.state.turn.number, played.season.deadline) == ([30, 10], 2, paris(1, 20))


def test_a_turn_that_fewer_than_two_take_part_in_waits_for_the_next_night(umpire, time):
    played = StoredSeason(umpire, 2).to_orders().do(a.SitOut(2))
    time.goes_to(paris(1, 6))
    assert (played.reload().state.phase, played.season.deadline) == ("auction", paris(1, 20))


def test_an_adjournment_gives_everyone_back_the_time_that_he_had_left(umpire, time):
    played = StoredSeason(umpire, 4).to_orders().do(a.FileOrders(1))
    time.goes_to(paris(1, 3))
    played.do(a.Adjourn())
    time.goes_to(paris(2, 4))
    played.post(played.client(), "umpire/resume/")
    assert (played.season.deadline, list(played.state.turn.filing.sheets)) == (paris(2, 17), [1])
    played.to_battles().report(1, by=1, winner=1).do(a.Adjourn())
    time.goes_to(paris(3, 1))
    played.do(a.Resume())
    assert played.booked()[1] == (paris(3, 5), 1)
    assert played.season.due_at == paris(3, 3)


def test_the_last_turn_is_announced_and_ends_the_season(umpire):
    played = StoredSeason(umpire, 2, calendar={"last_turn": 2})
    for last in (False, True):
        assert played.to_battles().state.last_turn == last
        played.do(a.CallOff(1))
    assert (played.state.ended, played.season.due_at) == (True, None)


def test_a_turn_in_the_hall_has_no_deadline_and_the_next_has_orders_again(umpire, time):
    played = StoredSeason(umpire, 2).to_orders()
    played.post(played.client(), "umpire/orders/", {"by_orders": 0})
    time.goes_to(paris(1, 8, 21))
    assert played.reload().do(a.Bid(1), a.Bid(2)).booked() == [(paris(1, 8), 1)]
    assert played.do(a.CallOff(1)).state.turn.by_orders


def test_a_tick_with_nothing_due_costs_two_queries_beside_a_thousand_campaigns(umpire, time):
    StoredSeason(umpire, 2)
    campaigns = Campaign.objects.bulk_create(Campaign() for _ in range(1000))
    Season.objects.bulk_create(
        Season(campaign=each, first_night=date(2027, 1, 8), due_at=paris(1, 6)) for each in campaigns
    )
    with CaptureQueriesContext(connection) as queries:
        tick()
    assert len(queries) == 2


def test_a_rehearsed_season_skips_from_date_to_date(umpire, client):
    client.force_login(umpire)
    play = client.post("/campaigns/rehearsal/season/", {"token": "0"}).url
    turns = []
    for step in range(1, 12):  # The bots' luck decides how many dates a turn takes.
        page = client.get(play)
        battle = page.context["state"].turn.battle_of(1)
        if form := battle and page.context["player_page"].battle_forms[battle.number].get("report"):
            client.post(play, {"token": f"r{step}", "prompt": form.key, "winner": 0, "minutes": 40})
        client.post(
            play.replace("play/", "season/skip/"),
            {"token": step, "skipped": str(Season.objects.get().skipped)},
        )
        turns.append(Campaign.objects.get().state.turn.number)
        if turns[-1] == 5:
            break
    assert sorted(set(turns)) == [3, 4, 5]


def test_the_home_page_calls_the_phase_orders_as_the_game_does(umpire):
    home = StoredSeason(umpire, 2).to_orders().client().get("/").text
    assert ("Orders" in home, "Mercenaries" in home) == (True, False)


def test_a_kingdom_too_poor_to_pay_a_tithe_is_not_threatened_with_one(umpire):
    played = StoredSeason(umpire, 2, starting_gold=5).to_orders()
    assert "No battle and no income" in played.client(1).get(played.url("play/")).text


def test_an_appointment_that_stands_alone_begins_with_a_capital(umpire):
    played = StoredSeason(umpire, 2).to_battles()
    assert "Vendredi 8" in played.client(1).get(played.url("season/"), headers={"Accept-Language": "fr"}).text
