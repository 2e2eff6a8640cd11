from typing import Any

from django import template
from django.db.models import Count, QuerySet
from django.template import Context

from club.models import Role
from club.people import clubs_of
from kudurru.common.queries import prepared
from rules_aoc.models import ClubRuling
from rules_aoc.schema import Entry
from rules_aoc.shelf import Shelf

register = template.Library()


@register.inclusion_tag("rules_aoc/rulings/_overrides.html", takes_context=True)
def overrides(context: Context, entries: Entry | list[Entry]) -> dict[str, Any]:
    shelf = context.get("shelf") or Shelf()
    listed = [entries] if isinstance(entries, Entry) else entries
    return {"rulings": [ruling for entry in listed for ruling in shelf.overriding(entry)], "sought": None}


@register.filter
def club_ruling(shelf: Shelf, entry: Entry) -> ClubRuling:
    return shelf.rulings[entry.id]


@register.inclusion_tag("rules_aoc/rulings/_waiting.html", takes_context=True)
def waiting_questions(context: Context) -> dict[str, Any]:
    """One query for a club's umpire, and none for anyone else."""
    user = context["user"]
    return {"clubs": waiting_for(user.pk)} if user.is_staff else {}


@prepared
def waiting_for(umpire: int) -> QuerySet[ClubRuling, tuple[str, int]]:
    his = ClubRuling.objects.waiting().filter(club__in=clubs_of(umpire, Role.UMPIRE))
    return his.values_list("club__key").annotate(Count("pk")).order_by("club__key")
