"""Who is in which club, and what he may do there. A guest is a login that has no password yet."""

import secrets

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import F, Q, QuerySet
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


def members_known_to(user: User, club: Club) -> QuerySet[Membership]:
    """Someone whom an upgrade enrolled is shown only to those who could see him before."""
    shared = Q(offered=True) | Q(umpires=user) | Q(seats__occupants__user=user) | Q(seats__rulers__user=user)
    players = club.campaigns.filter(shared).values("pk")
    known = Q(listed=True) | Q(user=user) | Q(user__occupancies__seat__campaign__in=players)
    known |= Q(user__reigns__seat__campaign__in=players)
    if club in clubs_of(user, Role.UMPIRE):
        known |= Q(role__gte=Role.UMPIRE)
    return club.memberships.filter(known).distinct().select_related("user")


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


def join(user: User, club: Club) -> None:
    """By playing, which does not bring back a removed member, even under another name."""
    by_his_card = Q(
        reigns__seat__campaign__club=club,
        reigns__seat__occupants__user=user,
        reigns__seat__occupants__reign=F("reigns__reign"),
    )
    if not is_guest(user) and not club.removed.filter(Q(pk=user.pk) | by_his_card).exists():
        enrol(user, club)


def join_where_he_plays(user: User) -> None:
    plays = Q(campaigns__seats__occupants__user=user, campaigns__rehearsal=False)
    for club in Club.objects.filter(plays | Q(sign_ups__enlistments__user=user)).distinct():
        join(user, club)
    if not settings.PUBLIC_URL:
        join(user, the_laptops_club())


def become_member(guest: User) -> None:
    """He has chosen a password. The kingdoms that he plays are his, even if another device opened them first."""
    for held in guest.occupancies.select_related("seat__campaign"):
        held.seat.claim(guest, held.reign)
    join_where_he_plays(guest)


@transaction.atomic
def appoint(membership: Membership, role: int) -> None:
    club = membership.club
    if role == Role.HEAD:
        club.memberships.filter(role=Role.HEAD).update(role=Role.UMPIRE)
    elif role < Role.UMPIRE <= membership.role:
        # His campaigns fall to the head of the club, unless they have another umpire.
        user = membership.user
        user.campaigns.remove(*user.campaigns.filter(club=club))
        user.invitations.filter(club=club).delete()
        user.sign_ups.filter(club=club).delete()
    membership.role = role
    membership.save()
    note_role(membership.user)


@transaction.atomic
def remove(membership: Membership) -> None:
    """He keeps his login, his armies and any seat. Only an invitation brings him back."""
    appoint(membership, Role.MEMBER)
    membership.club.removed.add(membership.user)
    membership.delete()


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
