"""Writing in the gazette. Each change holds the campaign's lock, and is harmless when sent twice."""

import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any

from django.db import transaction
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from campaign.access import Viewer
from campaign.journal import chapters
from campaign.models import Campaign
from club.pictures import digest_of
from gazette import photos
from gazette.access import Pairings, Reader
from gazette.issue import latest_turn
from gazette.models import Article, Kind, Photo
from kudurru.common.files import UnreadableFile


@contextmanager
def editing(viewer: Viewer) -> Iterator[Viewer]:
    """Gives the viewer again, with the campaign as it now stands."""
    with transaction.atomic():
        locked = get_object_or_404(Campaign.objects.select_for_update(), pk=viewer.campaign.pk)
        yield Viewer(locked, viewer.user)


def fingerprint(text: str) -> str:
    """A form carries that of the text which it would replace."""
    return hashlib.sha256(text.encode()).hexdigest()[:16]


@dataclass
class Side:
    """One player's side of one battle, which may have been undone."""

    viewer: Viewer
    turn: int
    player: int
    opponent: int

    @cached_property
    def pairings(self) -> Pairings:
        return Pairings(self.viewer.campaign, chapters.read(self.viewer.campaign, self.turn))

    @property
    def stands(self) -> bool:
        turn = self.pairings.chapter.after.turn
        battle = turn.battle_of(self.player)
        return bool(turn.number == self.turn and battle and battle.opponent(self.player) == self.opponent)

    @property
    def names(self) -> dict[str, str]:
        players = self.viewer.state.players
        return {
            "player_name": players[self.player].name_in(self.turn),
            "opponent_name": players[self.opponent].name_in(self.turn),
        }

    @cached_property
    def account(self) -> Article | None:
        written = self.viewer.campaign.articles.filter(turn=self.turn, player=self.player)
        name = self.names["player_name"]
        return next((each for each in written if self.pairings.signature(each) == name), None)

    @property
    def text(self) -> str:
        return self.account.text if self.account else ""

    @property
    def photos(self) -> list[Photo]:
        return list(self.account.photos.all()) if self.account else []

    @property
    def is_his(self) -> bool:
        return self.stands and Reader(self.viewer).may_tell(self.turn, self.player, self.account)


@dataclass
class Outcome:
    text_saved: bool = False
    refusals: list[str] = field(default_factory=list)

    @contextmanager
    def trying(self, file: Any) -> Iterator[None]:
        """One bad photo costs neither the text nor the other photos."""
        try:
            yield
        except UnreadableFile as error:
            refusal = _("The photo “%(file)s” was not added. %(why)s")
            self.refusals.append(refusal % {"file": file.name, "why": error})


def tell(side: Side, text: str, seen: str, files: Sequence[Any], removed: Sequence[str]) -> Outcome:
    """Save an account. Its photos are developed before the lock is taken, so that no move waits for them."""
    outcome, kept = Outcome(), [photo for photo in side.photos if photo.key not in removed]
    with Photo.receiving() as developed:
        sent = []
        for file in files:
            with outcome.trying(file):
                if has_place_for(digest_of(file), [*kept, *developed]):
                    photos.check_quota(side.viewer.campaign.club)
                    developed.append(Photo.develop(file))
                    sent.append(file)
        with editing(side.viewer) as viewer:
            side = Side(viewer, side.turn, side.player, side.opponent)
            if not side.is_his:
                return Outcome()
            account = side.account or Article(
                campaign=viewer.campaign, turn=side.turn, kind=Kind.ACCOUNT, player=side.player
            )
            # He who left the text as he found it has nothing to say against another's change.
            untouched = fingerprint(text) == seen
            outcome.text_saved = untouched or text == account.text or seen == fingerprint(account.text)
            if outcome.text_saved and not untouched:
                account.text = text
            vars(account).update(side.names)
            account.opponent, account.author = side.opponent, viewer.user
            account.save()
            for photo in account.photos.filter(key__in=removed):
                photo.remove()
            for file, photo in zip(sent, developed, strict=True):
                with outcome.trying(file):
                    if has_place_for(photo.digest, list(account.photos.all())):
                        attach(photo, account)
            if not (account.text or account.hidden or account.photos.exists()):
                account.delete()
    return outcome


def has_place_for(digest: str, others: list[Photo]) -> bool:
    """False for a photo that is there already."""
    if any(photo.digest == digest for photo in others):
        return False
    if len(others) >= photos.PER_ACCOUNT:
        message = _("Each side of a battle has room for %(count)d photos.")
        raise UnreadableFile(message % {"count": photos.PER_ACCOUNT})
    return True


def attach(photo: Photo, article: Article) -> None:
    photos.check_quota(article.campaign.club, photo.size)
    photo.article = article
    photo.save()


def announce(viewer: Viewer, text: str) -> None:
    with editing(viewer) as viewer:
        campaign = viewer.campaign
        if not campaign.articles.filter(pinned=True, text=text).exists():
            campaign.articles.filter(pinned=True).update(pinned=False)
            campaign.articles.create(
                turn=latest_turn(campaign.state),
                kind=Kind.ANNOUNCEMENT,
                author=viewer.user,
                text=text,
                pinned=True,
            )
            campaign.touch()


def illustrate(viewer: Viewer, board: str, file: Any) -> None:
    """Give a board its photo, in place of any other. The latest issue carries it, and is what publishes it."""
    with Photo.receiving() as developed:
        developed.append(photo := Photo.develop(file))
        with editing(viewer) as viewer:
            former = viewer.campaign.articles.filter(kind=Kind.BOARD, board=board)
            if not former.filter(photos__digest=photo.digest).exists():
                former.delete()
                article = viewer.campaign.articles.create(
                    turn=latest_turn(viewer.state), kind=Kind.BOARD, author=viewer.user, board=board
                )
                attach(photo, article)


def publish(viewer: Viewer, keys: Sequence[str], published: bool) -> None:
    """Only the photos that the umpire had before his eyes: one added since waits for his next look."""
    with editing(viewer):
        Photo.objects.filter(article__campaign=viewer.campaign, key__in=keys).update(published=published)


def moderate(viewer: Viewer, verdict: str, article: int, photo: str) -> None:
    """On an article, or on one of its photos. Only what is hidden can be deleted, so one slip loses nothing."""
    with editing(viewer):
        articles = viewer.campaign.articles.filter(pk=article)
        pictures = Photo.objects.filter(article__in=articles, key=photo)
        if verdict == "delete":
            for picture in pictures.filter(hidden=True):
                picture.remove()
            if not photo:
                articles.filter(hidden=True).delete()
            articles.filter(text="", photos=None).delete()
        elif photo:
            pictures.update(hidden=verdict == "hide")
        elif verdict == "unpin":
            articles.update(pinned=False)
        else:
            articles.update(hidden=verdict == "hide", pinned=False)
        viewer.campaign.touch()
