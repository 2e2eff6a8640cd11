import pytest
from django.test import Client

from campaign.presenters.rules_search import entries
from campaign.rules.house_rules import HouseRules
from campaign.rules.state import State
from campaign.wording import rulebook
from rules_aoc.search.query import search
from tests.support.games import StoredGame


def first(client, path, question):
    reply = client.get(path, {"q": question, "format": "json"}).json()
    return reply["results"][0] if reply["covered"] else {}


@pytest.mark.parametrize(
    ("question", "name", "source"),
    [
        ("how much do I pillage?", "campaign_spoils", "campaign"),
        ("rançon", "campaign_spoils", "campaign"),
        ("pillage the camp", "camp-attack", "reference"),
        ("séquence du tour", "movement-order", "reference"),
        ("initiative", "initiative", "reference"),
    ],
)
def test_the_public_search_answers_from_the_right_source(client, question, name, source):
    result = first(client, "/rules/search/", question)
    assert (result["id"], result.get("source", "reference")) == (name, source)
    assert client.get(f"/rules/{name}/").status_code == 200


@pytest.mark.parametrize("question", ["how do I win a battle", "tie in melee", "siège d'une ville", "2HW"])
def test_the_campaigns_rules_do_not_pass_for_an_answer_on_the_battle(question):
    assert not search(question).covered


def test_a_campaign_answers_with_its_house_rules_and_the_reference_with_the_standard_ones(client, umpire):
    asked = {"q": "how much to buy back a base"}
    inside = client.get(StoredGame(umpire, 2, buy_back_price=7).url("rules/"), asked).text
    outside = client.get("/rules/search/", asked).text
    assert ("pay 7" in inside, "This campaign’s rules" in inside, "standard rules" in inside) == (
        True,
        True,
        False,
    )
    assert ("pay 3" in outside, "standard rules" in outside) == (True, True)


def test_a_campaign_answers_on_provinces_only_if_it_has_them(client, umpire):
    with_them, without = (StoredGame(umpire, 2, province_income=each).url("rules/") for each in (5, None))
    assert first(client, with_them, "annex")["id"] == "campaign_provinces"
    assert first(client, without, "annex") == {}


@pytest.mark.parametrize("state", [State(), State(season=True, house_rules=HouseRules(province_income=3))])
def test_every_line_of_the_rulebook_can_be_found(state):
    written = [line for _, lines in rulebook.chapters(state) for line in lines]
    assert sorted(written) == sorted(
        line for topic in rulebook.topics(state).values() for line in topic.lines
    )
    assert any(entry.id == "campaign_season" for entry in entries(state)) == state.season


@pytest.mark.parametrize(
    ("language", "asked", "own", "reference"),
    [("en", "talents", True, False), ("fr", "initiative", True, True), ("en", "evade", False, True)],
)
def test_one_search_reads_the_campaigns_rules_and_the_reference(umpire, language, asked, own, reference):
    address = StoredGame(umpire, 2).url("rules/")
    page = Client().get(address, {"q": asked}, headers={"Accept-Language": language}).text
    assert ('class="ruled"' in page, 'class="rulings"' in page) == (own, reference)
