"""After a move, every screen in the room asks for the same map, roster and news. They are drawn once."""

from django import template
from django.core.cache import cache
from django.template import Context
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaign.presenters.public_page import PublicPage

KEPT_FOR = 60  # Seconds.

register = template.Library()


@register.simple_tag(takes_context=True)
def shared(context: Context, name: str, umpire: bool = False) -> SafeString:
    """Like `include`, but the part is never told who is looking, so it cannot hold anyone's secret."""
    public_page: PublicPage = context["public_page"]
    campaign = public_page.campaign
    public = {"public_page": public_page, "campaign": campaign, "state": public_page.state, "umpire": umpire}
    key = f"{campaign.key}:{get_language()}:{name}:{umpire}"
    version, text = cache.get(key, (None, ""))
    if version != campaign.version:
        text = render_to_string(name, public)
        cache.set(key, (campaign.version, text), KEPT_FOR)
    return SafeString(text)
