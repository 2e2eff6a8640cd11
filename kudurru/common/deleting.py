"""A second tap on “Delete” finds nothing there. It leads where the first did, and not to an error."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

LAST_DELETED = "deleted"


def leave(request: HttpRequest, to: str, *arguments: str) -> HttpResponse:
    """Redirect from a page whose subject has just been deleted."""
    response = redirect(to, *arguments)
    request.session[LAST_DELETED] = {request.path: response.url}
    return response


def left_for(request: HttpRequest) -> str | None:
    """Only for the browser that deleted it, so that nobody else learns what was there."""
    address: str | None = request.session.get(LAST_DELETED, {}).get(request.path)
    return address
