from django import template

from kudurru.common import files

register = template.Library()
register.simple_tag(files.too_much_to_send)


@register.simple_tag
def largest_request() -> str:
    return str(files.LARGEST_REQUEST)
