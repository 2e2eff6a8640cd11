"""Who may open a club's pages."""

from collections.abc import Callable
from functools import wraps
from typing import Any, Concatenate

from django.contrib.auth.decorators import login_required
from django.core.exceptions import PermissionDenied
from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404

from club.accounts import signed_in
from club.models import Membership

ClubView = Callable[Concatenate[HttpRequest, Membership, ...], HttpResponse]


def for_members(view: ClubView) -> Callable[..., HttpResponse]:
    """To anyone else the club does not exist. The view is given the visitor's own membership."""

    @login_required
    @wraps(view)
    def check(request: HttpRequest, club: str, **parameters: Any) -> HttpResponse:
        mine = get_object_or_404(Membership.objects.select_related("club"), club__key=club, user=request.user)
        mine.user = signed_in(request)
        return view(request, mine, **parameters)

    return check


def for_club_umpires(view: ClubView) -> Callable[..., HttpResponse]:
    @for_members
    @wraps(view)
    def check(request: HttpRequest, mine: Membership, **parameters: Any) -> HttpResponse:
        if not mine.umpires:
            raise PermissionDenied
        return view(request, mine, **parameters)

    return check
