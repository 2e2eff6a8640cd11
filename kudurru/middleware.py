import logging
import time
from collections.abc import Callable

from django.http import HttpRequest, HttpResponse

from kudurru.hosting import gate, network

View = Callable[[HttpRequest], HttpResponse]

logger = logging.getLogger(__name__)


def note_visitors(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        network.note_visitor(request)
        return get_response(request)

    return middleware


def log_requests(get_response: View) -> View:
    """Forms and failures, by their route's pattern, since addresses hold secrets. Polls would drown them."""

    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = get_response(request)
        if request.method == "POST" or response.status_code not in (200, 204, 301, 302, 304, 503):
            user = getattr(request, "_cached_user", None)  # Loading him now could fail in its turn.
            logger.info(
                "%s %s %s %d %dms user=%s",
                request.META.get("REMOTE_ADDR"),
                request.method,
                f"/{request.resolver_match.route}" if request.resolver_match else "-",
                response.status_code,
                (time.perf_counter() - started) * 1000,
                (user and user.pk) or "-",
            )
        return response

    return middleware


def wait_for_a_restore(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        with gate.passing():
            return get_response(request)

    return middleware


def never_stored(get_response: View) -> View:
    """No browser or proxy keeps a page unless its view says that it may."""

    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        response.headers.setdefault("Cache-Control", "no-store")
        return response

    return middleware
