"""What people do at the door and at the keyboard."""

from io import StringIO

from django.core.management import call_command
from django.test import Client

PASSWORD = "clay tablets"


def phone(address="127.0.0.1"):
    """It has opened the sign-in page, and so has a cookie of its own."""
    client = Client(REMOTE_ADDR=address)
    client.get("/login/")
    return client


def sign_in(client, name="umpire", password=PASSWORD, page="/login/"):
    return client.post(page, {"username": name, "password": password})


def make_account(client, link, name="umpire", password=PASSWORD):
    client.get(link)
    return sign_in(client, name, password, "/welcome/")


def is_umpire(client):
    return client.get("/campaigns/new/").status_code == 200


def command(*arguments):
    call_command(*map(str, arguments), stdout=(printed := StringIO()), stderr=StringIO())
    return printed.getvalue().strip()


def is_signed_in(client):
    return client.get("/account/").status_code == 200
