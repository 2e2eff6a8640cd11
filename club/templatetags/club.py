from typing import Any

from django import template
from django.template import Context

from club.models import Membership, Offerable

register = template.Library()


@register.inclusion_tag("club/parts/offer.html", takes_context=True)
def offer_buttons(context: Context, thing: Offerable, address: str) -> dict[str, Any]:
    mine = Membership.objects.filter(user=context["request"].user.pk).select_related("club")
    offered = set(thing.offers.all())
    clubs = [(membership.club, membership in offered) for membership in mine]
    return {"clubs": clubs, "address": address, "thing": thing}
