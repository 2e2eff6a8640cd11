from collections.abc import Callable
from secrets import token_urlsafe
from typing import Any, cast
from urllib.parse import urlencode

from django.contrib import messages
from django.contrib.auth.decorators import login_required
from django.contrib.auth.views import redirect_to_login
from django.http import Http404, HttpRequest, HttpResponse, QueryDict
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.utils.translation import gettext as _
from django.views.decorators.http import require_http_methods, require_POST, require_safe

from armies import army as rosters
from armies.army import SYSTEMS, Roster, RosterSystem, System
from armies.dba.lists import MOST_BASES, USUAL_BASES, Army, built_in
from armies.dba.notation.reader import MOST_CHARACTERS
from armies.dba.notation.reading import Muster
from armies.dba.troops import by_arm
from armies.dba.workshop import Bench, Pasting, Picking
from armies.forms import ChangedMeanwhile, NameForm, RosterForm
from armies.library import available, offered_to, saved_by
from armies.models import SavedArmy
from armies.rosters import workshop as roster_workshop
from club import offers
from kudurru.common import deleting

# Given a saved army and the page that its maker came from, whose app may put it to use.
Use = Callable[[HttpRequest, Army | Roster, str], None]
# The names of the ADLG army lists that an owner may pick, by id.
ArmyLists = Callable[[], dict[str, str]]
KEPT_ROSTER = "roster"  # In the session, while its maker signs in: it is too long for an address.
CARRIED = ("name", "reference", "version")


@require_safe
def index(request: HttpRequest, army_lists: ArmyLists = dict) -> HttpResponse:
    system = _system(request)
    own = [saved for saved in saved_by(request.user) if saved.system == system]
    theirs = [saved for saved in offered_to(request.user) if saved.system == system]
    if system != "dba":
        context = {"saved": own, "offered": theirs, "lists": rosters.built_in(system).values()}
        return _page(request, "rosters", context | {"system": system, "army_lists": army_lists()})
    lists = [(army, str(Muster.from_army(army))) for army in built_in().values()]
    offered = [(saved, str(Muster.from_army(saved.dba_army))) for saved in theirs]
    return _page(request, "index", {"lists": lists, "saved": own, "offered": offered})


@require_safe
def troops(request: HttpRequest) -> HttpResponse:
    return _page(request, "troops", {"arms": by_arm()})


@require_http_methods(["GET", "HEAD", "POST"])
def new(request: HttpRequest, use: Use | None = None, army_lists: ArmyLists = dict) -> HttpResponse:
    saved = SavedArmy(owner_id=request.user.pk, system=_system(request))
    return (
        _workshop(request, saved, use)
        if saved.system == "dba"
        else _roster_workshop(request, saved, use, army_lists())
    )


@require_http_methods(["GET", "HEAD", "POST"])
def edit(request: HttpRequest, pk: int, use: Use | None = None, army_lists: ArmyLists = dict) -> HttpResponse:
    if saved := next((own for own in saved_by(request.user) if own.pk == pk), None):
        return (
            _workshop(request, saved, use)
            if saved.system == "dba"
            else _roster_workshop(request, saved, use, army_lists())
        )
    # The editor has outlived its army or its session, and the work goes on.
    if "version" in request.POST or "kept" in request.GET:
        return new(request, use, army_lists)
    if not request.user.is_authenticated:
        return redirect_to_login(request.get_full_path())
    raise Http404


@login_required
@require_http_methods(["GET", "HEAD", "POST"])
def delete(request: HttpRequest, pk: int, army_lists: ArmyLists = dict) -> HttpResponse:
    saved = get_object_or_404(SavedArmy, pk=pk, owner=request.user.pk)
    if request.method != "POST":
        return _page(
            request, "delete", {"army": saved.army, "system": _named(saved), "army_lists": army_lists()}
        )
    saved.delete()
    messages.success(request, _("The army “%(name)s” has been deleted.") % {"name": saved.name})
    return deleting.leave(request, _index_of(request, saved))


@login_required
@require_POST
def offer(request: HttpRequest, pk: int) -> HttpResponse:
    saved = get_object_or_404(SavedArmy, pk=pk, owner=request.user.pk)
    offers.change(request, saved)
    return redirect(_index_of(request, saved))


def _workshop(request: HttpRequest, saved: SavedArmy, use: Use | None) -> HttpResponse:
    sent = request.POST
    bench = _bench(request, saved)
    # Signing in brings them back in the address.
    carried = {name: value for name in CARRIED if (value := (sent or request.GET).get(name)) is not None}
    form = NameForm(instance=saved, initial=carried)
    if isinstance(bench, Pasting) and bench.reading and not bench.seen and not form.initial.get("name"):
        form.initial.update(name=bench.reading.name, reference=bench.reading.reference)
    context: dict[str, Any] = {"version": carried.get("version", saved.version if saved.pk else "")}

    if "save" in sent and bench.seen and not request.user.is_authenticated:
        if not bench.faults:
            return redirect_to_login(request.path + _query(request, army=str(bench.muster), **carried))
    elif "save" in sent and bench.seen:
        form = NameForm(sent, instance=saved)
        try:
            if bench.check_for_saving() and (stored := form.store(bench.muster, context["version"])):
                messages.success(request, _("The army “%(name)s” has been saved.") % {"name": stored.name})
                if use:
                    use(request, stored.dba_army, _way_back(request))
                return redirect(_way_back(request) or "armies:index")
        except ChangedMeanwhile as stale:
            context = {"version": stale.current.version, "changed_meanwhile": stale.current.army}

    context |= {"bench": bench, "form": form, "saved": saved, "arms": by_arm()}
    context |= {"most_bases": MOST_BASES, "usual_bases": USUAL_BASES, "most_characters": MOST_CHARACTERS}
    context["to_check"] = "save" in sent and not bench.seen and not bench.faults
    refused = bench.faults or form.errors or "changed_meanwhile" in context
    return _page(request, "paste" if isinstance(bench, Pasting) else "pick", context, 422 if refused else 200)


def _bench(request: HttpRequest, saved: SavedArmy) -> Bench:
    """Between requests an army travels as its notation, so either way can take over from the other."""
    sent = request.POST
    stored = str(Muster.from_army(saved.dba_army)) if saved.pk else ""
    written = sent.get("army", request.GET.get("army", stored))
    if "text" in sent:
        pasting = Pasting(sent.get("text", ""), sent)
        hands_over = sent.get("by") == "picking" and not (pasting.faults and pasting.text.strip())
        return Picking(pasting.muster, QueryDict()) if hands_over else pasting
    if sent.get("by", "" if sent else request.GET.get("by")) == "pasting":
        return Pasting(written, QueryDict())
    carried = Pasting(written, QueryDict())
    return carried if carried.faults else Picking(carried.muster, sent)


def _roster_workshop(
    request: HttpRequest, saved: SavedArmy, use: Use | None, army_lists: dict[str, str]
) -> HttpResponse:
    system = cast(RosterSystem, saved.system)
    sent: QueryDict = request.POST
    if not sent and "kept" in request.GET:
        kept = request.session.get(KEPT_ROSTER, {})
        sent = QueryDict(kept["fields"] if kept.get("id") == request.GET["kept"] else "")
    if sent:
        draft = roster_workshop.continued(system, sent, army_lists)
    else:
        model = saved.roster if saved.pk else available(request.user, system).get(request.GET.get("copy", ""))
        draft = roster_workshop.opened(model)
    form = RosterForm(instance=saved, initial=draft.about, army_lists=army_lists)
    context: dict[str, Any] = {"version": sent.get("version", saved.version if saved.pk else "")}

    saving = "save" in request.POST
    if saving and draft.editor and "rows" in sent and not draft.editor.questions:
        if not request.user.is_authenticated:
            request.session[KEPT_ROSTER] = kept = {"id": token_urlsafe(6), "fields": sent.urlencode()}
            return redirect_to_login(request.path + _query(request, system=system, kept=kept["id"]))
        form = RosterForm(sent, instance=saved, army_lists=army_lists)
        try:
            if stored := form.store_roster(draft.editor.roster, context["version"]):
                messages.success(request, _("The army “%(name)s” has been saved.") % {"name": stored.name})
                if use:
                    use(request, stored.roster, _way_back(request))
                return redirect(_way_back(request) or _index_of(request, stored))
        except ChangedMeanwhile as stale:
            context = {"version": stale.current.version, "changed_meanwhile": stale.current.army}

    context |= {"draft": draft, "form": form, "saved": saved, "system": system, "army_lists": army_lists}
    context["not_saved"] = saving
    return _page(
        request,
        "roster_edit" if draft.editor else "roster_paste",
        context,
        422 if saving or draft.faults else 200,
    )


def _system(request: HttpRequest) -> System:
    return next((system for system in SYSTEMS if system == request.GET.get("system")), "dba")


def _named(saved: SavedArmy) -> str:
    """Its system as an address gives it, where DBA goes without saying."""
    return "" if saved.system == "dba" else saved.system


def _index_of(request: HttpRequest, saved: SavedArmy) -> str:
    return reverse("armies:index") + _query(request, system=_named(saved))


def _way_back(request: HttpRequest) -> str:
    """The page of this site that sent the user here, if any."""
    address = request.GET.get("next", "")
    is_path = address.startswith("/") and address.isprintable() and len(address) <= 500
    return address if is_path and url_has_allowed_host_and_scheme(address, allowed_hosts=None) else ""


def _query(request: HttpRequest, **more: str) -> str:
    values = {name: value for name, value in (more | {"next": _way_back(request)}).items() if value}
    return f"?{urlencode(values)}" if values else ""


def _page(request: HttpRequest, name: str, context: dict[str, Any], status: int = 200) -> HttpResponse:
    context |= {
        "way_back": _way_back(request) or None,
        "query": _query(request, system=context.get("system", "")),
    }
    return render(request, f"armies/{name}.html", context, status=status)
