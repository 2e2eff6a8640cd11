from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.models import Campaign
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.members import browser, member, record_of


def test_the_clubs_page_puts_what_needs_me_first_and_names_past_winners(umpire):
    needs_her, idle, over = (StoredGame(umpire, names=[name, "Ben"]) for name in ("Anne", "Cyd", "Victor"))
    anne = member(idle.campaign.club, "Anne")
    needs_her.campaign.seats.get(number=1).admit(anne)
    over.to_battles().fight(1).do(a.End())
    page = browser(anne).get("/club/", follow=True)
    assert [listed.campaign for listed in page.context["running"]] == [needs_her.campaign, idle.campaign]
    assert "Victor" in page.text.partition("Past campaigns")[2]


def test_a_campaign_that_is_not_offered_is_listed_and_counted_only_for_who_took_part(umpire):
    played = StoredGame(umpire, 2).to_battles().fight(1)
    anne, ben = (member(played.campaign.club, name) for name in ("Anne", "Ben"))
    played.campaign.seats.get(number=1).admit(anne)
    Campaign.objects.update(offered=False)

    def seen():
        return [played.campaign.key in browser(user).get("/club/", follow=True).text for user in (anne, ben)]

    assert (seen(), record_of(anne, seen_by=ben).plunder) == ([True, False], 0)
    played.post(played.client(), "offer/")
    assert (seen(), record_of(anne, seen_by=ben).plunder) == ([True, True], 10)


def test_the_clubs_page_costs_the_same_however_many_members_and_campaigns_even_older_ones(umpire):
    costs = []
    for names in (["Anne"], ["Ben", "Cyd", "Dan"]):
        for name in names:
            played = StoredGame(umpire, 2).to_battles().fight(1)
            played.campaign.seats.get(number=1).admit(member(played.campaign.club, name))
        Campaign.objects.update(position="")
        client, address = browser(umpire), f"/club/{played.campaign.club.key}/"
        with CaptureQueriesContext(connection) as queries:
            assert names[-1] in client.get(address).text
        costs.append(len(queries))
    assert costs[0] == costs[1]
