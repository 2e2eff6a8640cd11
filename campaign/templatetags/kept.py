"""A move changes little of a page. The parts that it leaves alone are not drawn again."""

import re
import zlib
from dataclasses import dataclass

from django import template
from django.core.cache import cache
from django.template import Context, NodeList
from django.template.base import FilterExpression, Parser, Token
from django.utils.safestring import SafeString
from django.utils.translation import get_language

from campaign.contents import digest, setting
from campaign.templatetags import game

KEPT_FOR = 600  # Seconds.
# What stands for a form's keys until the part goes into a page. Nobody's text can, since it is escaped.
BLANKS = {"csrf_token": SafeString("<csrf>"), "form_token": SafeString("<token>")}

register = template.Library()


@register.tag
def kept(parser: Parser, token: Token) -> "KeptNode":
    """`{% kept a b %}…{% endkept %}` is drawn again only when a, b or the campaign's setting changes.

    They must cover all else that it reads. Each is plain data, which is compared by its `repr`, something with
    `contents`, or a list of such. If any `contents` is None, the part is drawn every time.
    """
    values = [parser.compile_filter(bit) for bit in token.split_contents()[1:]]
    nodelist = parser.parse(("endkept",))
    parser.delete_first_token()
    return KeptNode(f"{parser.origin}:{token.lineno}", values, nodelist)


@dataclass(eq=False, repr=False)
class KeptNode(template.Node):
    place: str
    values: list[FilterExpression]
    nodelist: NodeList

    def render(self, context: Context) -> str:
        try:
            contents = [contents_of(value.resolve(context, ignore_failures=True)) for value in self.values]
        except Unkept:
            return self.nodelist.render(context)
        key = digest((self.place, backdrop(context), contents))
        packed = cache.get_or_set(f"kept:{key}", lambda: self.packed(context), KEPT_FOR)
        text = zlib.decompress(packed or b"").decode()
        inside_another = "form_token" in context
        if inside_another or BLANKS["csrf_token"] not in text:
            return text
        text = text.replace(BLANKS["csrf_token"], str(context["csrf_token"]))
        return re.sub(BLANKS["form_token"], lambda _blank: game.new_token(), text)

    def packed(self, context: Context) -> bytes:
        """Compressed, since the cache counts entries and not bytes, and an ADLG table takes 60 KB at each tap."""
        with context.push(BLANKS):
            return zlib.compress(self.nodelist.render(context).encode(), level=1)


class Unkept(Exception):
    pass


def contents_of(value: object) -> object:
    if isinstance(value, list):
        return list(map(contents_of, value))
    if not hasattr(type(value), "contents"):
        return value
    if (contents := value.contents) is None:  # type: ignore[attr-defined]
        raise Unkept
    return contents


def backdrop(context: Context) -> str:
    """What every part of a page may read, worked out once."""
    of_the_page = context.render_context.dicts[0]  # The one level that outlasts an `include`.
    if __name__ not in of_the_page:
        campaign = context["campaign"]
        shared = get_language(), campaign.key, campaign.rewinds, campaign.rehearsal, campaign.club_id
        of_the_page[__name__] = digest((shared, setting(campaign.state)))
    return of_the_page[__name__]
