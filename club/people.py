"""Who is in which club, and what he may do there. A guest is a login that has no password yet."""

import secrets

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import QuerySet
from django.http import HttpRequest

from club.models import Club, Membership, Role
from kudurru.hosting import database

RESERVED = "seat:"  # Guests' names start so, and no member's may.


def new_guest() -> User:
    return User.objects.create_user(RESERVED + secrets.token_hex(12))


def is_guest(user: User) -> bool:
    return user.username.startswith(RESERVED)


def visitor(request: HttpRequest) -> User | None:
    return request.user if isinstance(request.user, User) else None


def member(request: HttpRequest) -> User | None:
    user = visitor(request)
    return user if user and not is_guest(user) else None


def the_laptops_club() -> Club:
    with database.one_at_a_time(b"club"):
        return Club.objects.first() or Club.objects.create()


def clubs_of(user: User | int, role: Role = Role.MEMBER) -> QuerySet[Club]:
    """Those in which he has at least this role."""
    return Club.objects.filter(memberships__user=user, memberships__role__gte=role)


def clubs_umpired_by(user: User) -> list[Club]:
    """An umpire's account that a script has made gets its club here, when it first needs one."""
    clubs = list(clubs_of(user, Role.UMPIRE))
    return clubs or ([install_umpire(user)] if user.is_staff else [])


@transaction.atomic
def install_umpire(user: User, club_name: str = "") -> Club:
    """In the laptop's one club, or at the head of a new one."""
    club = Club.objects.create(name=club_name) if settings.PUBLIC_URL else the_laptops_club()
    enrol(user, club, Role.UMPIRE if club.memberships.filter(role=Role.HEAD).exists() else Role.HEAD)
    return club


def enrol(user: User, club: Club, role: int = Role.MEMBER) -> None:
    """Never to a lesser role than he has. A guest joins once he sets a password."""
    if not is_guest(user):
        club.removed.remove(user)
        membership, _new = Membership.objects.update_or_create(
            club=club, user=user, defaults={"listed": True}
        )
        if role > membership.role:
            appoint(membership, role)


@transaction.atomic
def appoint(membership: Membership, role: int) -> None:
    if role == Role.HEAD:
        membership.club.memberships.filter(role=Role.HEAD).update(role=Role.UMPIRE)
    membership.role = role
    membership.save()
    note_role(membership.user)


def note_role(user: User) -> None:
    """`is_staff` says that he may found campaigns, without a query."""
    user.is_staff = user.is_superuser or clubs_of(user, Role.UMPIRE).exists()
    user.save(update_fields=["is_staff"])


def may_reset(issuer: User, user: User) -> bool:
    """A reset link is as good as the password, so nobody gains by it what he could not do already."""
    if issuer == user or is_guest(user):
        return False
    if issuer.is_superuser:
        return True
    clubs = list(clubs_of(user))
    umpires = user.is_staff or user.is_superuser or user.campaigns.exists()
    return not umpires and len(clubs) == 1 and clubs[0] in clubs_of(issuer, Role.UMPIRE)
