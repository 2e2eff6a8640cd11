"""Slows down guessing, without letting a prankster lock out the room that shares his address.

His own browser is stopped long before the address is. Should a script use up the address's allowance too,
open sessions, personal links and browsers that have signed in before all keep working.
"""

import secrets
from datetime import timedelta
from ipaddress import IPv6Address, IPv6Network

from django.conf import settings
from django.db import transaction
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from club.models import Guess, digest

WINDOW = timedelta(minutes=5)
PER_BROWSER, PER_ACCOUNT, PER_ADDRESS = 8, 50, 200
KNOWN_COOKIE = "known"
TOO_MANY = _("Too many wrong tries. Wait five minutes, or use your personal link or QR code.")


def address_of(request: HttpRequest) -> str:
    """One IPv6 subscriber holds a whole network of addresses."""
    sender: str = request.META.get("REMOTE_ADDR", "")
    try:
        address = IPv6Address(sender)
    except ValueError:
        return sender
    return str(address.ipv4_mapped or IPv6Network((int(address), 64), strict=False))


class Attempt:
    """One try at an account's password, or at any seat's code when `account` is empty."""

    def __init__(self, request: HttpRequest, account: str = "") -> None:
        self.request, self.account = request, account
        self.counted: list[int] = []

    def known(self) -> bool:
        """Whether this browser has got in so before."""
        return bool(self.request.get_signed_cookie(KNOWN_COOKIE, None, salt=digest(self.account)))

    def allowances(self) -> dict[str, int]:
        request = self.request
        if self.known():
            # The second, because whoever holds one seat could collect such cookies to guess at the others.
            return {
                f"known {request.COOKIES[KNOWN_COOKIE]}": PER_BROWSER,
                f"known to {self.account} at {address_of(request)}": PER_ADDRESS,
            }
        allowances = {
            f"browser {request.COOKIES.get(settings.CSRF_COOKIE_NAME)}": PER_BROWSER,
            f"address {address_of(request)}": PER_ADDRESS,
        }
        return allowances | ({f"account {self.account}": PER_ACCOUNT} if self.account else {})

    @transaction.atomic
    def allowed(self) -> bool:
        """Counted before it is checked, so that many tries at once gain nothing."""
        now = timezone.now()  # A laptop's clock may have been put back.
        Guess.objects.filter(Q(at__lt=now - WINDOW) | Q(at__gt=now + WINDOW)).delete()
        sources = {digest(source): most for source, most in self.allowances().items()}
        if any(Guess.objects.filter(source=source).count() >= most for source, most in sources.items()):
            return False
        self.counted = [Guess.objects.create(source=source).pk for source in sources]
        return True

    def forgive(self) -> None:
        Guess.objects.filter(pk__in=self.counted).delete()

    def succeeded(self, response: HttpResponse) -> HttpResponse:
        self.forgive()
        return remember(response, self.account)


def remember(response: HttpResponse, account: str) -> HttpResponse:
    """Give this browser an allowance of its own, which nobody else's guesses can use up."""
    response.set_signed_cookie(
        KNOWN_COOKIE,
        secrets.token_urlsafe(9),
        salt=digest(account),
        max_age=settings.SESSION_COOKIE_AGE,
        secure=settings.SESSION_COOKIE_SECURE,
        httponly=True,
        samesite="Lax",
    )
    return response
