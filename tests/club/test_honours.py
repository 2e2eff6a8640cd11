from django.db import connection
from django.test.utils import CaptureQueriesContext

from campaign.bots.rehearsal import open_rehearsal
from campaign.models import Campaign
from campaign.rules import actions as a
from campaign.systems import USUAL
from clubhouse.honours import Score
from tests.support.games import StoredGame
from tests.support.members import browser, kingdom_of, member


def record_of(user, seen_by=None):
    membership = user.memberships.get()
    return (
        browser(seen_by or user)
        .get(f"/club/{membership.club.key}/members/{membership.pk}/")
        .context["record"]
    )


def test_a_record_holds_what_each_did_while_he_held_the_kingdom(umpire):
    played = StoredGame(umpire, 2)
    anne, ben, sam = (member(played.campaign.club, name) for name in ("Anne", "Ben", "Sam"))
    played.to_battles().fight(1).do(a.HandOver(1, "Sam")).next_turn().to_battles().fight(None).do(a.End())
    played.post(played.client(), "seats/1/", {"tie": "", "reign-0": anne.pk, "reign-1": sam.pk})
    played.post(played.client(), "seats/2/", {"tie": "", "reign-0": ben.pk})
    open_rehearsal(anne, USUAL)
    records = [record_of(user) for user in (anne, ben, sam)]
    assert [(r.battles, r.plunder, r.campaigns, r.victories) for r in records] == [
        (Score(won=1), 10, 1, 0),
        (Score(drawn=1, lost=1), 0, 1, 0),
        (Score(drawn=1), 0, 1, 1),
    ]
    assert dict(records[1].rivals) == {anne: Score(lost=1), sam: Score(drawn=1)}
    assert records[0].armies == [("Gasgans", 1)]
    assert [kingdom_of(browser(user), played) for user in (anne, sam)] == [None, 1]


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
