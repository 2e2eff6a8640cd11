from django import template

from armies.adlg import wording

register = template.Library()
register.simple_tag(wording.corps_line)
register.simple_tag(wording.unit_line)


@register.filter
def army_list_line(slug: str, army_lists: dict[str, str]) -> str:
    return wording.army_list_line(army_lists[slug]) if slug in army_lists else ""
