"""Writing in the gazette: the players' accounts, and what the umpire adds, hides and publishes."""

from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import reverse
from django.utils.http import urlencode
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from campaign.access import Viewer, for_anyone, for_umpires
from club.accounts import next_page
from gazette import articles, photos
from gazette.articles import Side, fingerprint
from gazette.forms import AccountForm, AnnouncementForm, BoardPhotoForm, VerdictForm
from gazette.issue import latest_turn
from gazette.views.issues import page
from kudurru.common.files import UnreadableFile


def issue_address(viewer: Viewer, turn: int) -> str:
    return f"{reverse('gazette:story', args=[viewer.campaign.key])}?turn={turn}"


def back(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    return redirect(next_page(request) or issue_address(viewer, latest_turn(viewer.state)))


@for_anyone
def account(request: HttpRequest, viewer: Viewer, turn: int, player: int, opponent: int) -> HttpResponse:
    """Also for someone who has handed his kingdom over since the battle."""
    if viewer.user is None:
        return redirect(f"{reverse('join')}?{urlencode({'next': request.path})}")
    if not (viewer.reigns or viewer.umpire):
        raise Http404
    side = Side(viewer, turn, player, opponent)
    if request.method == "POST":
        return save_account(request, side)
    if not side.stands:
        raise Http404
    if not side.is_his:
        raise PermissionDenied
    return account_page(
        request, side, AccountForm(initial={"text": side.text, "seen": fingerprint(side.text)})
    )


def save_account(request: HttpRequest, side: Side) -> HttpResponse:
    form, outcome = AccountForm(request.POST), None
    if side.is_his and form.is_valid():
        text, seen = form.cleaned_data["text"], form.cleaned_data["seen"] or fingerprint("")
        outcome = articles.tell(
            side, text, seen, request.FILES.getlist("photos"), request.POST.getlist("remove")
        )
        side = Side(side.viewer.refreshed(), side.turn, side.player, side.opponent)
    if not side.is_his:
        if not (text := request.POST.get("text", "")):
            raise PermissionDenied if side.stands else Http404
        return page(request, side.viewer, "unsaved.html", 403 if side.stands else 409, text=text)
    if outcome is None:
        return account_page(request, side, form, 422)
    if outcome.text_saved and not outcome.refusals:
        return redirect(f"{issue_address(side.viewer, side.turn)}#battle-of-{side.player}")
    again = {"text": side.text if outcome.text_saved else text, "seen": fingerprint(side.text)}
    return account_page(request, side, AccountForm(initial=again), 422, outcome)


def account_page(
    request: HttpRequest,
    side: Side,
    form: AccountForm,
    status: int = 200,
    outcome: articles.Outcome | None = None,
) -> HttpResponse:
    context = {"side": side, "form": form, "outcome": outcome, "most": photos.PER_ACCOUNT}
    return page(request, side.viewer, "account.html", status, **context)


@for_umpires
def announce(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    form = AnnouncementForm(request.POST or None)
    if form.is_valid():
        articles.announce(viewer, form.cleaned_data["text"])
        return redirect("campaign:play", viewer.campaign.key)
    return page(request, viewer, "announce.html", 422 if form.errors else 200, form=form)


@for_umpires
def board_photo(request: HttpRequest, viewer: Viewer, row: int, column: int) -> HttpResponse:
    board = next((each for each in viewer.state.boards if (each.row, each.column) == (row, column)), None)
    if board is None:
        raise Http404
    form = BoardPhotoForm(request.POST, request.FILES) if request.method == "POST" else BoardPhotoForm()
    if form.is_valid():
        try:
            articles.illustrate(viewer, board.slug, form.cleaned_data["photo"])
        except UnreadableFile as error:
            form.add_error("photo", str(error))
        else:
            return redirect("campaign:board", viewer.campaign.key, row, column)
    return page(request, viewer, "board_photo.html", 422 if form.errors else 200, form=form, board=board)


@require_POST
@for_umpires
def publish(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    published = "withdraw" not in request.POST
    articles.publish(viewer, [key for key in request.POST.getlist("photo") if key.isalnum()], published)
    if published:
        messages.success(request, _("This issue is published: anyone who has its address sees its photos."))
    else:
        messages.success(request, _("Only the club now sees this issue’s photos."))
    return back(request, viewer)


@require_POST
@for_umpires
def moderate(request: HttpRequest, viewer: Viewer) -> HttpResponse:
    if (form := VerdictForm(request.POST)).is_valid():
        articles.moderate(viewer, **form.cleaned_data)
    return back(request, viewer)
