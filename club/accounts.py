"""Signing in by password, and one-time links."""

from django.conf import settings
from django.contrib import messages
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme, urlencode

from club import devices, people, throttle
from club.forms import (
    AccountForm,
    ClubForm,
    ResetForm,
    SignInForm,
    account_named,
    change_password,
    folded,
)
from club.models import Invitation, PasswordReset, digest
from kudurru.hosting import database

# Held from checking a name to storing it: no constraint knows which names are alike.
NAMING = b"naming"


def signed_in(request: HttpRequest) -> User:
    """The user, in a view that only lets signed-in ones through."""
    assert isinstance(request.user, User)
    return request.user


def next_page(request: HttpRequest) -> str:
    """The page of this site that sent him here, if any."""
    wanted = request.GET.get("next", "")
    is_path = wanted.startswith("/") and wanted.isprintable() and len(wanted) <= 500
    return wanted if is_path and url_has_allowed_host_and_scheme(wanted, None) else ""


def sign_in(request: HttpRequest) -> HttpResponse:
    form, status, reset = SignInForm(request), 200, None
    if request.method == "POST":
        name = request.POST.get("username", "").strip()
        attempt = throttle.Attempt(request, account=folded(name) or "?")
        if not attempt.allowed():
            messages.error(request, throttle.TOO_MANY)
            form, status = SignInForm(request, initial={"username": name}), 429
        elif (form := SignInForm(request, request.POST)).is_valid():
            return attempt.succeeded(enter(request, form.get_user()))
        else:
            status = 422
            if attempt.known() and (user := account_named(name)):
                reset = PasswordReset.objects.news_for(user)
    context = {"form": form, "reset": reset, "by_mail": bool(settings.MAIL_SERVER)}
    return render(request, "accounts/sign_in.html", context, status=status)


def enter(request: HttpRequest, user: User) -> HttpResponse:
    """The one way into an account. If a guest was signed in, he is asked whether that was he."""
    invitation = request.session.get("invitation")
    devices.sign_in(request, user)
    if invitation:
        request.session["invitation"] = invitation
    onward = next_page(request) or reverse("home")
    asked = devices.guest_in_question(request)
    return redirect(f"{reverse('is-it-you')}?{urlencode({'next': onward})}" if asked else onward)


def trusted(response: HttpResponse, user: User) -> HttpResponse:
    """The browser that has chosen a password is as good as one that has typed it."""
    return throttle.remember(response, folded(user.username))


def invitation(request: HttpRequest, secret: str) -> HttpResponse:
    """Takes the secret out of the address bar. Looking at the link does not use it up."""
    if Invitation.objects.valid(digest(secret)).exists():
        request.session["invitation"] = digest(secret)
    else:
        request.session.pop("invitation", None)
    return redirect("welcome")


def welcome(request: HttpRequest) -> HttpResponse:
    found = Invitation.objects.valid(request.session.get("invitation", "")).first()
    if not found or (found.resets and found.issuer and not people.may_reset(found.issuer, found.resets)):
        return render(request, "accounts/no_invitation.html", status=404)
    return reset_password(request, found, found.resets) if found.resets else accept(request, found)


def use_up(found: Invitation) -> bool:
    """Each start prints a link for the owner, and using one voids the others."""
    alike = {"resets": found.resets} if found.resets else {"first": True} if found.first else {"pk": found.pk}
    return bool(Invitation.objects.filter(**alike).delete()[0])


def accept(request: HttpRequest, found: Invitation) -> HttpResponse:
    member, typed = people.member(request), request.POST or None
    as_member = member if "as_member" in request.POST else None
    form = AccountForm(User(), None if as_member else typed)
    club_form = ClubForm(typed) if settings.PUBLIC_URL and not found.club else None
    if request.method == "POST":
        with database.one_at_a_time(NAMING):
            if (as_member or form.is_valid()) and (not club_form or club_form.is_valid()) and use_up(found):
                user = as_member or form.save()
                if found.first:
                    user.is_superuser = True
                    user.save(update_fields=["is_superuser"])
                if found.club:
                    people.enrol(user, found.club, found.role)
                else:
                    people.install_umpire(user, club_form.cleaned_data["name"] if club_form else "")
                return redirect("home") if as_member else trusted(enter(request, user), user)
    context = {"form": form, "club_form": club_form, "invitation": found, "member": member}
    return render(request, "accounts/welcome.html", context, status=422 if typed else 200)


def reset_password(request: HttpRequest, found: Invitation, user: User) -> HttpResponse:
    form = ResetForm(request.POST or None)
    if form.is_valid():
        with transaction.atomic():
            if use_up(found):
                change_password(user, form.cleaned_data["password"])
                PasswordReset.objects.note(user, found)
                return trusted(enter(request, user), user)
    return render(
        request, "accounts/reset.html", {"form": form, "member": user}, status=422 if request.POST else 200
    )
