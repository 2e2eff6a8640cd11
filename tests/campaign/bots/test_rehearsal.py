import pytest
from django.contrib.auth.models import User
from django.utils import translation

from campaign.bots.rehearsal import LEARNER, open_rehearsal, suited_to_visitor
from campaign.journal.writer import Actor, writing
from campaign.models import Campaign
from campaign.rules import actions as a
from campaign.systems import SYSTEMS, USUAL
from club.people import new_guest
from kudurru.management.commands.serve import learners_seat


def visit_in_french(seat, zone="Europe/Paris"):
    with translation.override("fr"):
        return suited_to_visitor(seat, zone)


@pytest.mark.django_db
def test_the_demo_takes_its_first_visitors_language_and_time_zone_and_keeps_its_link():
    link = (seat := learners_seat()).link
    suited = visit_in_french(seat)
    state = suited.campaign.state
    assert (state.name, state.players[1].name, state.time_zone) == (
        "Partie d’essai",
        "Babylonie",
        "Europe/Paris",
    )
    assert (suited.link, Campaign.objects.count(), User.objects.count()) == (link, 1, 0)
    assert visit_in_french(seat) == visit_in_french(suited, "Mars") == suited == learners_seat()


@pytest.mark.django_db
def test_a_rehearsal_that_was_entered_or_played_or_is_an_accounts_stays_as_it_is(client, umpire):
    entered, played, owned = (
        open_rehearsal(user, USUAL).seats.get(number=LEARNER) for user in (None, None, umpire)
    )
    client.force_login(entered.admit(new_guest()))
    with writing(played.campaign, Actor(umpire=True)) as writer:
        writer.do(a.AdjustGold(1, 1, "luck"))
    for seat in (entered, played, owned):
        assert visit_in_french(seat).campaign.name == "Rehearsal"


@pytest.mark.django_db
@pytest.mark.parametrize("system", SYSTEMS)
def test_a_rehearsal_that_is_founded_again_keeps_its_system(system):
    seat = open_rehearsal(None, SYSTEMS[system]).seats.get(number=LEARNER)
    state = visit_in_french(seat).campaign.state
    assert (state.name, state.system) == ("Partie d’essai", system)


@pytest.mark.django_db
def test_a_screen_that_showed_the_demo_is_drawn_afresh_when_it_is_founded_again(client):
    seat = learners_seat()
    page, shown = seat.campaign.get_absolute_url(), str(seat.campaign.version)
    assert "Babylonia<" in client.get(page, headers={"Accept-Language": "fr"}).text
    visit_in_french(seat)
    reply = client.get(page, headers={"Accept-Language": "fr", "Kudurru-Version": shown})
    assert reply.status_code == 200
    assert "Babylonia<" not in reply.text


@pytest.fixture
def client(client, umpire):
    client.force_login(umpire)
    return client


def test_a_rehearsal_opens_in_mid_play_and_bots_leave_only_the_learners_moves(client):
    page = client.post("/campaigns/rehearsal/", {"token": "go", "time_zone": "Mars"}, follow=True)
    state = Campaign.objects.get(rehearsal=True).state
    assert "Rehearsal: bots" in page.text
    assert state.turn.number == 3
    assert state.previous.battles


@pytest.mark.parametrize("address", ["/campaigns/rehearsal/", "/campaigns/rehearsal/season/"])
def test_a_rehearsal_can_be_fought_with_adlg(umpire, client, address):
    client.force_login(umpire)
    assert client.post(address, {"token": "t", "system": "adlg"}, follow=True).status_code == 200
    assert Campaign.objects.get().state.system == "adlg"
