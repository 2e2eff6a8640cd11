from dataclasses import replace

import pytest
from django.test import Client

from campaign.models import Campaign, Enlistment, SignUp
from club import people
from scenarios import library
from scenarios.models import SavedScenario
from tests.support.founding import FORM
from tests.support.members import browser, member
from tests.support.races import together
from tests.support.seats import plays_as


@pytest.fixture
def club(umpire):
    return people.install_umpire(umpire)


@pytest.fixture
def link(club, umpire):
    typed = FORM | {"share": "", "name": "Autumn", "player-1": "Ulysse", "own_seat": 1, "buy_back_price": 4}
    links = {browser(umpire).post("/campaigns/new/", typed).url for _ in range(2)}
    assert len(links) == 1
    return links.pop()


def set_up_form(umpire):
    return as_filled(browser(umpire).get(f"/campaigns/new/?sign_up={SignUp.objects.get().key}"))


def as_filled(page):
    typed = {f.name: f.value() for form in ("form", "house") for f in page.context[form] if f.value()}
    return f"/campaigns/new/?{page.context['address']}", typed | {
        "token": "two",
        "enlisted": page.context["enlisted"],
    }


def test_people_choose_their_kingdoms_on_one_link_which_then_leads_them_to_the_game(club, umpire, link):
    anne, guest, late = browser(member(club, "Anne")), Client(), Client()
    assert link in anne.get("/").text
    anne.post(link, {"place": 3, "name": "Anne"})
    assert "just taken" in guest.post(link, {"place": 3, "name": "Gil"}).text
    assert "cannot both be called" in guest.post(link, {"place": 5, "name": " ANNE"}).text
    guest.post(link, {"place": 5, "name": "Gil"})
    assert guest.get("/").url == link
    drawn = set_up_form(umpire)
    for _ in range(2):
        browser(umpire).post(*drawn)
    state = Campaign.objects.get().state
    assert (state.name, state.house_rules.buy_back_price, state.players[3].board) == ("Autumn", 4, "pontus")
    assert [plays_as(client) for client in (browser(umpire), anne, guest)] == ["Ulysse", "Anne", "Gil"]
    assert guest.get(link).url.endswith("/play/")
    assert "has begun" in late.post(link, {"place": 2, "name": "Late"}, follow=True).text


def test_nobody_who_signed_up_meanwhile_is_left_out_of_the_founding(umpire, link):
    Client().post(link, {"place": 2, "name": "Early"})
    drawn = set_up_form(umpire)
    Client().post(link, {"place": 3, "name": "Just in time"})
    assert 'value="Just in time"' in browser(umpire).post(*drawn, follow=True).text
    assert not Campaign.objects.exists()


def test_a_player_withdraws_himself_and_only_the_umpire_strikes_another_off(umpire, link):
    (one := Client()).post(link, {"place": 2, "name": "One"})
    Client().post(link, {"place": 3, "name": "Two"})
    enlistments = SignUp.objects.get().enlistments
    strike = {"strike": enlistments.get(name="Two").pk}
    for data in (strike, {"cancel": ""}, {"withdraw": ""}):
        one.post(link, data)
    assert [str(each) for each in enlistments.all()] == ["Ulysse", "Two"]
    browser(umpire).post(link, strike)
    assert enlistments.count() == 1


@pytest.fixture
def own_scenario(club, umpire):
    """Anne has signed up for Pontus, and the umpire for Susiana."""
    library.save(umpire, library.default())
    saved = SavedScenario.objects.get()
    places = {home.board: n for n, home in enumerate(saved.scenario.homes, 1)}
    typed = FORM | {"share": "", f"player-{places['susiana']}": "Ulysse", "own_seat": places["susiana"]}
    link = browser(umpire).post(f"/campaigns/new/?scenario={saved.key}", typed).url
    Client().post(link, {"place": places["pontus"], "name": "Anne"})
    library.update(saved, replace(saved.scenario, homes=saved.scenario.homes[::-1]), saved.version)
    return saved


def boards():
    return {player.name: player.board for player in Campaign.objects.get().state.players.values()}


@pytest.mark.parametrize("deleted", [False, True], ids=["edited", "deleted"])
def test_those_who_signed_up_keep_their_kingdoms_whatever_becomes_of_the_scenario(
    umpire, own_scenario, deleted
):
    if deleted:
        own_scenario.delete()
    browser(umpire).post(*set_up_form(umpire))
    assert boards() == {"Ulysse": "susiana", "Anne": "pontus"}


def test_they_keep_them_too_when_the_umpire_takes_the_edited_scenario(umpire, own_scenario):
    address, typed = set_up_form(umpire)
    redrawn = browser(umpire).post(address, typed | {"scenario": own_scenario.key})
    browser(umpire).post(*as_filled(redrawn))
    assert boards() == {"Ulysse": "susiana", "Anne": "pontus"}
    assert plays_as(browser(umpire)) == "Ulysse"


@pytest.mark.django_db(transaction=True)
def test_of_those_who_choose_one_kingdom_at_once_one_gets_it_and_the_others_are_told(umpire):
    people.install_umpire(umpire)
    link = browser(umpire).post("/campaigns/new/", FORM | {"share": ""}).url
    assert together(*((Client(), link, {"place": 1, "name": name}) for name in "ABC")) == [302, 422, 422]
    assert Enlistment.objects.count() == 1
