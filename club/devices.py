"""What a session holds beside its login: the guest whose device this is, and the campaigns that have put it out."""

import time
from collections.abc import Container, Iterator
from typing import Any

from django.contrib.auth import HASH_SESSION_KEY, SESSION_KEY, login, logout
from django.contrib.auth.models import User
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import transaction
from django.http import HttpRequest
from django.utils import timezone

from club import people

GUEST, ASKED_AT, PUT_OUT = "guest", "asked at", "put out"
# Seconds. Any later, the one who answers may not be the one who typed the password.
QUESTION_LASTS = 15 * 60


def sign_in(request: HttpRequest, user: User) -> User:
    """For someone who has proved who he is. A guest who was signed in is set aside, with all that is his."""
    # Old sessions go as new ones come, so that a server which is never restarted needs no scheduled job.
    SessionStore.clear_expired()
    visitor = people.visitor(request)
    guest = visitor if visitor and people.is_guest(visitor) else guest_set_aside(request)
    login(request, user)
    request.session.pop(PUT_OUT, None)
    note_devices(user, put_out_of=[()])
    if guest:
        request.session.update({GUEST: [guest.pk, guest.get_session_auth_hash()], ASKED_AT: time.time()})
    return user


def sign_out(request: HttpRequest) -> None:
    """A borrowed phone goes back to its guest."""
    guest, user = guest_set_aside(request), people.visitor(request)
    if user and user.pk:  # Unless he has just deleted his account.
        note_devices(user, [data.get(PUT_OUT, ()) for _key, data in sessions_of(user, but=request)])
    logout(request)
    if guest:
        login(request, guest)


def guest_set_aside(request: HttpRequest) -> User | None:
    pk, proof = request.session.get(GUEST, (None, ""))
    guest = User.objects.filter(pk=pk).first() if pk else None
    return guest if guest and guest.get_session_auth_hash() == proof else None


def guest_in_question(request: HttpRequest) -> User | None:
    """The guest whom the member who has just signed in may say that he is."""
    recent = time.time() - request.session.get(ASKED_AT, 0) < QUESTION_LASTS
    return guest_set_aside(request) if recent else None


def close_question(request: HttpRequest) -> None:
    request.session.pop(ASKED_AT, None)


def sessions_of(user: User, but: HttpRequest) -> Iterator[tuple[str, dict[str, Any]]]:
    """Those that have neither expired nor been ended by a new password."""
    his = str(user.pk), user.get_session_auth_hash()
    others = Session.objects.filter(expire_date__gt=timezone.now()).exclude(pk=but.session.session_key)
    for session in others.iterator():
        data = session.get_decoded()
        if (data.get(SESSION_KEY), data.get(HASH_SESSION_KEY)) == his:
            yield session.pk, data


def put_out(user: User, campaign: str, seat: int, but: HttpRequest) -> None:
    """His devices are strangers to that campaign, each until it shows his password or that seat's new card."""
    for key, data in sessions_of(user, but):
        data[PUT_OUT] = data.get(PUT_OUT, {}) | {campaign: seat}
        Session.objects.filter(pk=key).update(session_data=SessionStore().encode(data))


@transaction.atomic
def note_devices(user: User, put_out_of: list[Container[str]]) -> None:
    """Given the campaigns that each of his devices is put out of. Where none can play, the umpire answers for him."""
    for held in user.occupancies.select_related("seat__campaign").order_by("seat__campaign"):
        signed_in = any(held.seat.campaign.key not in campaigns for campaigns in put_out_of)
        if held.signed_in != signed_in:
            held.seat.campaign.touch()
            user.occupancies.filter(pk=held.pk).update(signed_in=signed_in)


def awaited_card(request: HttpRequest, campaign: str) -> int | None:
    """The seat whose reissue put this device out, if any."""
    seat: int | None = request.session.get(PUT_OUT, {}).get(campaign)
    return seat


def let_in(request: HttpRequest, campaign: str) -> None:
    if awaited_card(request, campaign):
        del request.session[PUT_OUT][campaign]
        request.session.modified = True
