"""The error pages, and what the log keeps of a failure. This module's own routes fail on purpose."""

import logging

import pytest
from django.db import OperationalError
from django.test import Client
from django.urls import include, path

from kudurru import urls
from kudurru.hosting import logs
from tests.support.games import StoredGame

pytestmark = [pytest.mark.django_db, pytest.mark.urls(__name__)]


def bug(request, key):
    raise ValueError(request.POST["bid"]) from KeyError(request.POST["bid"])


def outage(request):
    raise OperationalError("disk I/O error\nDETAIL: the row held 4217")


urlpatterns = [path("c/<key>/bug/", bug), path("outage/", outage), path("", include(urls))]
handler400, handler403 = urls.handler400, urls.handler403
handler404, handler500 = urls.handler404, urls.handler500


@pytest.fixture
def log(caplog):
    caplog.handler.setFormatter(logs.Discreet())
    caplog.handler.addFilter(once := logs.OncePerOutage())
    yield caplog
    caplog.handler.removeFilter(once)


def meet(status, umpire, language):
    client = Client(raise_request_exception=False, headers={"Accept-Language": language})
    if status == 403:
        client.force_login(StoredGame(umpire).user(1))
    page = {400: "/login/", 403: "/campaigns/new/", 404: "/nowhere/", 500: "/c/key/bug/", 503: "/outage/"}
    return client.post(page[status], {"bid": "4217", "username": "a" * (3_000_000 if status == 400 else 1)})


@pytest.mark.parametrize(
    ("status", "words"),
    [
        (400, "too large"),
        (403, "For the umpire only"),
        (404, "Nothing here"),
        (500, "Something went wrong"),
        (503, "The disk may be full"),
    ],
)
def test_an_error_page_is_plain_translated_and_never_stored(umpire, status, words):
    english, french = meet(status, umpire, "en"), meet(status, umpire, "fr")
    assert english.status_code == french.status_code == status
    assert (words in english.text, words in french.text) == (True, False)
    assert '<html lang="fr">' in french.text
    assert ".py" not in english.text
    assert english.headers["Cache-Control"] == "no-store"
    assert "default-src 'self'" in english.headers["Content-Security-Policy"]


def test_a_form_from_another_site_or_without_cookies_is_told_what_to_do(umpire):
    refused = Client(enforce_csrf_checks=True).post("/login/", {"username": "umpire"})
    assert (refused.status_code, "Cookies must be allowed" in refused.text) == (403, True)


def test_a_bug_is_logged_with_its_place_but_without_the_bid_or_the_campaigns_key(log):
    Client(raise_request_exception=False).post("/c/k3yk3y/bug/", {"bid": "a bid of 4217"})
    assert all(word in log.text for word in ("/c/.../bug/", "in bug", "KeyError", "ValueError"))
    assert "a bid of" not in log.text
    assert "k3yk3y" not in log.text


def test_an_outage_is_logged_once_in_one_line(log):
    for _ in range(5):
        Client(raise_request_exception=False).get("/outage/")
    [line] = log.text.splitlines()
    assert line.endswith("the database stopped. OperationalError: disk I/O error")


@pytest.mark.parametrize("page", ["/join/s3cret/", "/welcome/s3cret/", "/c/s3cret/play/"])
def test_no_link_and_no_forged_line_reaches_the_log(log, page):
    logging.getLogger("kudurru").error("Failed: %s\nERROR forged", page)
    [line] = log.text.splitlines()
    assert "s3cret" not in line
