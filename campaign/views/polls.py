"""Every screen asks once a second whether the game has moved, so “no” must cost next to nothing."""

import re
import time

from django.db import connection
from django.http import HttpRequest, HttpResponse

from kudurru.middleware import View

CAMPAIGN_PAGE = re.compile(r"/c/([a-z0-9]+)/")


def answer_polls(get_response: View) -> View:
    """A screen that is up to date gets 204 for one query, before any session or user is loaded."""

    def middleware(request: HttpRequest) -> HttpResponse:
        if not (page := CAMPAIGN_PAGE.match(request.path_info)):
            return get_response(request)
        seen = request.META.get("HTTP_KUDURRU_VERSION")
        up_to_date = seen and request.method == "GET" and seen == version_of(page[1])
        response = HttpResponse(status=204) if up_to_date else get_response(request)
        response["Kudurru-Time"] = f"{time.time():.2f}"  # The screens set their clocks by it.
        return response

    return middleware


def version_of(key: str) -> str | None:
    # A screen that gets an error asks again in a second, so the connection need not be tried first.
    connection.health_check_done = True
    # The ORM would take longer to write this query than all the rest of a poll takes.
    with connection.cursor() as cursor:
        cursor.execute("SELECT version FROM campaign_campaign WHERE key = %s", [key])
        row = cursor.fetchone()
    return row and str(row[0])
