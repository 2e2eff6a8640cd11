from django import template
from django.contrib.auth.models import AnonymousUser, User
from django.utils.crypto import salted_hmac

register = template.Library()


@register.filter
def login_mark(user: User | AnonymousUser) -> str:
    """What a browser files a login's drafts under. A number alone may be another's after a restore."""
    if not isinstance(user, User):
        return ""
    return salted_hmac("login mark", f"{user.pk} {user.date_joined}", algorithm="sha256").hexdigest()[:16]
