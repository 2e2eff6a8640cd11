"""What a member loses with his role, or with his place in the club."""

from django.db import transaction

from club import people
from club.models import Membership, Role


@transaction.atomic
def demote(membership: Membership) -> None:
    """His campaigns fall to the head of the club, unless they have another umpire."""
    club, user = membership.club, membership.user
    if membership.umpires:
        user.campaigns.remove(*user.campaigns.filter(club=club))
        user.invitations.filter(club=club).delete()
        user.sign_ups.filter(club=club).delete()
    people.appoint(membership, Role.MEMBER)


@transaction.atomic
def remove(membership: Membership) -> None:
    """He keeps his login, his armies and any seat. Only an invitation brings him back."""
    demote(membership)
    membership.club.removed.add(membership.user)
    membership.delete()
