"""A campaign's pages as their reader sees them."""

from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils.html import strip_tags

from campaign.journal.projections import differences


def read(played, page, who=None):
    return " ".join(strip_tags(played.client(who).get(played.url(page)).text).split())


def play_page(played, number):
    return " ".join(strip_tags(played.client(number).get(played.url("play/")).text).split())


def queries(client, address, **headers):
    cache.clear()
    with CaptureQueriesContext(connection) as made:
        status = client.get(address, headers=headers).status_code
    return status, len(made)


MARKUP = '<script>alert("x")</script>'

HTMX = {"HX-Request": "true"}

MOVED_ON = "The game moved on"


def french(client, url):
    response = client.get(url, headers={"Accept-Language": "fr"})
    assert response.status_code == 200, url
    return strip_tags(response.content.decode())


def use(played, tool, data=()):
    response = played.post(played.client(), f"umpire/{tool}/", data)
    assert differences(played.campaign) == []
    return response
