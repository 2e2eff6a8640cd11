"""What a guest has, and how it passes to the member who says that he is that guest."""

from dataclasses import dataclass

from django.conf import settings
from django.contrib.auth.models import User
from django.db import transaction
from django.db.models import Q, QuerySet

from campaign.access import Viewer, taken_part_in
from campaign.journal import order_sheets
from campaign.models import Campaign
from campaign.models.seat import join_club
from campaign.rules.checks import LONGEST_NAME
from campaign.rules.state import Player
from club import people
from club.models import Club, Contact


@dataclass
class Kingdom:
    campaign: Campaign
    name: str  # That he plays, or played, under.
    given_up: Player | None  # By the member, if he takes this one.


def campaigns_of(guest: User) -> QuerySet[Campaign]:
    return Campaign.objects.filter(taken_part_in(guest)).order_by("pk")


def kingdoms_of(guest: User, member: User) -> list[Kingdom]:
    found = []
    for campaign in campaigns_of(guest):
        his, own = Viewer(campaign, guest), Viewer(campaign, member).kingdom
        for number, reign in sorted(his.reigns):
            player = campaign.state.players[number]
            if reign <= player.reign:
                swaps = own and own is not player and (number, reign) == (his.player, player.reign)
                found.append(Kingdom(campaign, player.rulers[reign], own if swaps else None))
    return found


def has_anything(guest: User) -> bool:
    owned = (
        guest.occupancies,
        guest.reigns,
        guest.enlistments,
        guest.armies,
        guest.articles,
        guest.questions,
    )
    return any(each.exists() for each in owned)


@transaction.atomic
def merge(guest: User, member: User) -> None:
    """The member gets all that was the guest's, whose login then goes."""
    for campaign in campaigns_of(guest):
        campaign.touch()  # Waits for a move or a reissue in progress.
        order_sheets.pass_on(campaign, guest.pk, member.pk)
    guest.reigns.update(user=member)
    for held in guest.occupancies.select_related("seat__campaign"):
        held.seat.admit(member, held.reign)
    member.campaigns.add(*guest.campaigns.all())
    # Where both have signed up, the guest's name stays, for the umpire to strike or keep.
    guest.enlistments.filter(sign_up__enlistments__user=member).update(user=None)
    guest.enlistments.update(user=member)
    for army in guest.armies.all():
        army.owner, army.name = member, free_name(army.name, member)
        army.save()
    guest.articles.update(author=member)
    guest.questions.update(asker=member)
    if not Contact.objects.filter(user=member).exists():
        Contact.objects.filter(user=guest).update(user=member)
        guest.outgoing.update(user=member)
    guest.delete()
    join_where_he_plays(member)


def free_name(name: str, owner: User) -> str:
    taken, free, number = set(owner.armies.values_list("name", flat=True)), name, 1
    while free in taken:
        number += 1
        free = f"{name[: LONGEST_NAME - len(str(number)) - 1]} {number}"
    return free


def join_where_he_plays(user: User) -> None:
    plays = Q(campaigns__seats__occupants__user=user, campaigns__rehearsal=False)
    for club in Club.objects.filter(plays | Q(sign_ups__enlistments__user=user)).distinct():
        join_club(user, club)
    if not settings.PUBLIC_URL:
        join_club(user, people.the_laptops_club())


def become_member(guest: User) -> None:
    """He has chosen a password. The kingdoms that he plays are his, even if another device opened them first."""
    for held in guest.occupancies.select_related("seat__campaign"):
        held.seat.claim(guest, held.reign)
    join_where_he_plays(guest)
