from collections.abc import Callable
from secrets import token_urlsafe
from typing import Any
from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armies.army import Army
from armies.base import ArmySystem
from armies.forms import ChangedMeanwhile
from armies.library import available, offered_to, saved_by
from armies.models import SavedArmy
from armies.systems import DEFAULT, SYSTEMS
from club import offers
from club.accounts import next_page
from kudurru.common import deleting

# Given a saved army and the page that its maker came from, whose app may put it to use.
Use = Callable[[HttpRequest, Army, str], None]
KEPT = "army"  # In the session, while its maker signs in: the form may be too long for an address.


@require_safe
def index(request: HttpRequest) -> HttpResponse:
    system = _chosen_system(request)
    context = {
        "saved": [saved for saved in saved_by(request.user) if saved.system == system.name],
        "offered": [saved for saved in offered_to(request.user) if saved.system == system.name],
        "built_in": system.built_in().values(),
        "other_systems": [
            (_index_of(request, each), each.title) for each in SYSTEMS.values() if each is not system
        ],
    }
    return _page(request, system, system.index_template, context)


@require_safe
def troops(request: HttpRequest) -> HttpResponse:
    system = _chosen_system(request)
    if not system.troops_template:
        raise Http404
    return _page(request, system, system.troops_template, {})


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest, use: Use) -> HttpResponse:
    system = _chosen_system(request)
    copied = available(request.user, system.name).get(request.GET["copy"]) if "copy" in request.GET else None
    return _workshop(request, SavedArmy(owner_id=request.user.pk, system=system.name), copied, use)


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, pk: int, use: Use) -> HttpResponse:
    if saved := next((own for own in saved_by(request.user) if own.pk == pk), None):
        return _workshop(request, saved, saved.army, use)
    # The editor has outlived its army or its session, and the work goes on.
    if "version" in request.POST or "kept" in request.GET:
        return new(request, use)
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    raise Http404


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, pk: int) -> HttpResponse:
    saved = get_object_or_404(SavedArmy, pk=pk, owner=request.user.pk)
    if request.method != "POST":
        return _page(request, SYSTEMS[saved.system], "armies/delete.html", {"army": saved.army})
    saved.delete()
    messages.success(request, _("The army “%(name)s” has been deleted.") % {"name": saved.name})
    return deleting.leave(request, _index_of(request, SYSTEMS[saved.system]))


@login_required
@require_POST
def offer(request: HttpRequest, pk: int) -> HttpResponse:
    saved = get_object_or_404(SavedArmy, pk=pk, owner=request.user.pk)
    offers.change(request, saved)
    return redirect(_index_of(request, SYSTEMS[saved.system]))


def _workshop(request: HttpRequest, saved: SavedArmy, original: Army | None, use: Use) -> HttpResponse:
    system, sent, saving = SYSTEMS[saved.system], request.POST or _kept(request), "save" in request.POST
    workshop = system.workshop(sent, request.GET, original)
    form = system.form(saved, sent if saving and workshop.seen else None, initial=workshop.initial)
    context: dict[str, Any] = {"version": sent.get("version", saved.version if saved.pk else "")}

    if form.is_bound and (army := workshop.finish()):
        if not request.user.is_authenticated:
            request.session[KEPT] = kept = {"id": token_urlsafe(6), "fields": sent.urlencode()}
            return redirect_to_login(request.path + _query(request, **system.mention, kept=kept["id"]))
        try:
            if stored := form.save(army, context["version"]):
                messages.success(request, _("The army “%(name)s” has been saved.") % {"name": stored.name})
                use(request, stored.army, next_page(request))
                return redirect(next_page(request) or _index_of(request, system))
        except ChangedMeanwhile as stale:
            context = {"version": stale.current.version, "changed_meanwhile": stale.current.army}

    context |= {"workshop": workshop, "form": form, "saved": saved, "not_saved": saving}
    return _page(request, system, workshop.template_name, context, 422 if saving or workshop.faults else 200)


def _kept(request: HttpRequest) -> QueryDict:
    """The form as it was sent before signing in, if the address asks for it."""
    kept = request.session.get(KEPT) if "kept" in request.GET else None
    return QueryDict(kept["fields"] if kept and kept["id"] == request.GET["kept"] else "")


def _chosen_system(request: HttpRequest) -> ArmySystem:
    return SYSTEMS.get(request.GET.get("system", ""), DEFAULT)


def _index_of(request: HttpRequest, system: ArmySystem) -> str:
    return reverse("armies:index") + _query(request, **system.mention)


def _query(request: HttpRequest, **more: str) -> str:
    values = {name: value for name, value in (more | {"next": next_page(request)}).items() if value}
    return f"?{urlencode(values)}" if values else ""


def _page(
    request: HttpRequest, system: ArmySystem, template: str, context: dict[str, Any], status: int = 200
) -> HttpResponse:
    shared = {
        "system": system,
        "way_back": next_page(request) or None,
        "query": _query(request, **system.mention),
    }
    return render(request, template, context | shared, status=status)
