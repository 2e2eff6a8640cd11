"""People of a club, and their browsers."""

from django.contrib.auth.models import User
from django.test import Client

from club import people
from club.models import Role
from clubhouse import honours
from tests.support.people import PASSWORD


def member(club, name, role=Role.MEMBER):
    user = User.objects.create_user(name, password=PASSWORD)
    people.enrol(user, club, role)
    return user


def browser(user):
    client = Client()
    client.force_login(user)
    return client


def open_card(client, played, number):
    client.post("/join/", {"code": played.campaign.seats.get(number=number).code})
    return client


def kingdom_of(client, played):
    page = client.get(played.url("play/"))
    return page.context["viewer"].player if page.status_code == 200 else None


def answer(client, word):
    """To “Is it you?”, after signing in."""
    return client.post("/login/guest/", {"answer": word})


def record_of(user, seen_by=None):
    membership = user.memberships.get()
    return (
        browser(seen_by or user)
        .get(f"/club/{membership.club.key}/members/{membership.pk}/")
        .context["record"]
    )


def about(actor, user, club, do):
    address = f"/club/{club.key}/people/{user.memberships.get(club=club).pk}/"
    return browser(actor).post(address, {"do": do, "confirmed": ""})


def login_of(client):
    return User.objects.get(pk=client.session["_auth_user_id"])


def battles_of(user, played):
    return honours.records([played.reload().campaign])[user].battles
