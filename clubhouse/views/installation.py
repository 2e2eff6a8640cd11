"""The owner's pages: the installation, passing it on, and stopping it."""

from typing import Any

from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from club import people
from club.accounts import signed_in
from club.forms import PasswordForm, account_named
from club.models import Club, Invitation
from clubhouse.views.members import show_link
from kudurru.hosting import network, stopping


class HeirForm(PasswordForm):
    name = forms.CharField(
        label=gettext_lazy("Name of the new owner’s account"),
        max_length=150,
        widget=forms.TextInput({"autocomplete": "off"}),
    )

    def __init__(self, request: HttpRequest, *args: Any) -> None:
        super().__init__(request, *args)
        self.owner = signed_in(request)

    def clean_name(self) -> User:
        heir = account_named(self.cleaned_data["name"])
        if heir is None or heir == self.owner:
            raise forms.ValidationError(_("Nobody else has an account of that name."))
        return heir


@login_required
def pass_on(request: HttpRequest) -> HttpResponse:
    if not (owner := signed_in(request)).is_superuser:
        raise PermissionDenied
    form = HeirForm(request, request.POST or None)
    if form.is_valid():
        change_owner(owner, heir := form.cleaned_data["name"])
        messages.success(request, _("%(name)s now owns this installation.") % {"name": heir})
        return redirect("home")
    return render(request, "clubhouse/pass_on.html", {"form": form}, status=422 if form.errors else 200)


@transaction.atomic
def change_owner(owner: User, heir: User) -> None:
    """The former owner keeps his place in his clubs, and loses the links that only an owner can make."""
    if not User.objects.filter(pk=owner.pk, is_superuser=True).update(is_superuser=False):
        raise PermissionDenied  # Another tab has passed it on.
    owner.is_superuser, heir.is_superuser = False, True
    heir.save(update_fields=["is_superuser"])
    owner.invitations.filter(club=None).delete()
    if not settings.PUBLIC_URL:
        people.install_umpire(heir)
    people.note_role(owner)
    people.note_role(heir)


@login_required
def installation(request: HttpRequest) -> HttpResponse:
    """The owner's page. It shows him how many clubs there are, and nothing within them."""
    owner, name = signed_in(request), request.POST.get("name", "")
    if not owner.is_superuser:
        raise PermissionDenied
    if "invite" in request.POST and settings.PUBLIC_URL:
        return show_link(
            request, Invitation.objects.issue(issuer=owner), _("Invitation to begin a club"), request.path
        )
    if (user := account_named(name) if name else None) and people.may_reset(owner, user):
        path = Invitation.objects.issue(resets=user, issuer=owner)
        return show_link(request, path, _("A new password for %(name)s") % {"name": user}, request.path)
    context = {
        "hosted": network.hosted(),
        "clubs": Club.objects.all(),
        "unknown": name,
        "stoppable": stopping.allowed.is_set(),
    }
    return render(request, "clubhouse/installation.html", context, status=422 if name else 200)


@login_required
def stop(request: HttpRequest) -> HttpResponse:
    if not signed_in(request).is_superuser:
        raise PermissionDenied
    if not stopping.allowed.is_set():
        return redirect("clubhouse:installation")
    if request.method != "POST":
        return render(request, "clubhouse/stop.html")
    stopping.soon()
    return render(request, "clubhouse/stopped.html")
