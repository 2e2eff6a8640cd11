from django import template

from kudurru.hosting import backups

register = template.Library()


@register.inclusion_tag("parts/backup_warning.html")
def backup_warning() -> dict[str, object]:
    return {"failure": backups.failure}
