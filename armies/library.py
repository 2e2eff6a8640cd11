"""The armies that someone may choose from."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from itertools import chain, count

from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.auth.models import AnonymousUser

from armies.army import Army
from armies.models import SavedArmy
from armies.systems import SYSTEMS
from club import offers


def available(user: AbstractBaseUser | AnonymousUser, system: str) -> dict[str, Army]:
    """The built-in armies, the user's own, then those offered to his clubs, by slug."""
    armies = (saved.army for saved in (*saved_by(user), *offered_to(user)) if saved.system == system)
    return {**SYSTEMS[system].built_in(), **{army.slug: army for army in armies}}


def beside(held: Collection[Army], others: Iterable[Army]) -> list[Army]:
    """Those of `others` that `held` lacks, under slugs that it has not taken."""
    taken = {army.slug for army in held}
    found = []
    for army in others:
        if not any(army.is_like(copy) for copy in held):
            slugs = chain([army.slug], (f"{army.slug}-{number}" for number in count(2)))
            found.append(replace(army, slug=next(slug for slug in slugs if slug not in taken)))
            taken.add(found[-1].slug)
    return found


def up_to_date(copies: Iterable[Army], user: AbstractBaseUser) -> tuple[Army, ...]:
    """Each copy of one of his saved armies, as that army is today.

    The name must agree too, since another installation's slugs are the same as this one's.
    """
    saved = [each.army for each in (*saved_by(user), *offered_to(user))]

    def original(copy: Army) -> Army:
        namesakes = (army for army in saved if (army.system, army.name) == (copy.system, copy.name))
        return next((army for army in namesakes if f"{copy.slug}-".startswith(f"{army.slug}-")), copy)

    return tuple(replace(original(copy), slug=copy.slug) for copy in copies)


def saved_by(user: AbstractBaseUser | AnonymousUser) -> list[SavedArmy]:
    return list(SavedArmy.objects.filter(owner=user.pk)) if user.is_authenticated else []


def offered_to(user: AbstractBaseUser | AnonymousUser) -> list[SavedArmy]:
    return list(SavedArmy.objects.filter(offers.offered_to(user)).select_related("owner").distinct())
