"""What static/js/drafts.js and sending.js need to know from the server, which tells them in two cookies."""

import re

from django.contrib.auth.models import AnonymousUser, User
from django.http import HttpRequest, HttpResponse
from django.utils.crypto import salted_hmac

from kudurru.middleware import View


def login_mark(user: User | AnonymousUser) -> str:
    """What a browser files a login's drafts under. A number alone may be another's after a restore."""
    if not isinstance(user, User):
        return ""
    digest = salted_hmac("login mark", f"{user.pk} {user.date_joined}", algorithm="sha256").hexdigest()
    return f"{user.pk}_{digest[:16]}"


def cookies(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponse:
        response = get_response(request)
        # Only if the view has asked who it is, and the database could say.
        if request.session.accessed and response.status_code < 500:
            mark = login_mark(request.user)
            if mark != request.COOKIES.get("login_mark", ""):
                response.set_cookie("login_mark", mark, samesite="Lax")
        # A form that is taken redirects, and the next page forgets its draft.
        if response.status_code == 302:
            draft = request.POST.get("draft_id", "")
            if re.fullmatch("[a-z0-9]{1,20}", draft):
                response.set_cookie("draft_taken", draft, samesite="Lax")
        return response

    return middleware
