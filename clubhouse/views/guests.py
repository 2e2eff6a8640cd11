"""A member signs in on a guest's device, and out again."""

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.models import User
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from club import devices
from club.accounts import next_page, signed_in
from clubhouse import guests


@login_required
def is_it_you(request: HttpRequest) -> HttpResponse:
    """Every way into an account leads here, if a guest was signed in. Nothing passes without a yes."""
    member, guest = signed_in(request), devices.guest_in_question(request)
    answer = request.POST.get("answer")
    if guest and answer == "yes":
        with transaction.atomic():
            if (
                User.objects.select_for_update(no_key=True).filter(pk=guest.pk).first()
            ):  # Or it was sent twice.
                guests.merge(guest, member)
        messages.success(request, _("What you had as a guest is now in your account."))
    elif guest and answer == "no":
        messages.success(
            request, _("Sign out when you have finished, and this device goes back to its guest.")
        )
    elif guest and guests.has_anything(guest):
        context = {"guest": guest, "kingdoms": guests.kingdoms_of(guest, member)}
        return render(request, "clubhouse/is_it_you.html", context)
    elif answer == "yes" and devices.guest_set_aside(request):
        messages.warning(request, _("Nothing has changed. Sign in again, and you will be asked once more."))
        return redirect("login")
    devices.close_question(request)
    return redirect(next_page(request) or "home")


@require_POST
def sign_out(request: HttpRequest) -> HttpResponse:
    devices.sign_out(request)
    return redirect("home")
