"""What a campaign asks of the gazette. Its articles travel in bundles, not in archives."""

from typing import Any

from campaign.access import Viewer
from campaign.journal.writer import Writer
from campaign.models import Campaign
from gazette.models import Article, Kind


def after_move(writer: Writer) -> None:
    """No move waits for the gazette."""


def after_losing_sheets(writer: Writer) -> None:
    """The gazette tells nothing of orders."""


def dump(campaign: Campaign) -> None:
    """An archive may be passed around, and an article may be hidden."""


def load(writer: Writer, part: Any) -> None:
    raise ValueError("No archive holds the gazette.")


def inherit(kept: Campaign, dropped: Campaign) -> None:
    """An article that both have gets back its author, whom no bundle names. The others are moved."""

    def place(article: Article) -> object:
        return article.board if article.kind == Kind.BOARD else (article.kind, article.player, article.at)

    twins = {place(article): article for article in kept.articles.all()}
    has_announcements = any(article.kind == Kind.ANNOUNCEMENT for article in twins.values())
    for article in dropped.articles.all():
        if not (twin := twins.get(place(article))):
            article.campaign, article.pinned = kept, article.pinned and not has_announcements
            article.save()
        elif twin.author_id is None and twin.at == article.at and may_sign(article, twin):
            twin.author_id = article.author_id
            twin.save()


def may_sign(article: Article, twin: Article) -> bool:
    """What an umpire typed for a player may have been rewritten by that player since."""
    umpire = article.author is not None and Viewer(article.campaign, article.author).umpire
    return twin.text == article.text or not umpire


def differences(campaign: Campaign) -> list[str]:
    return []


def repair(campaign: Campaign) -> None:
    """It has no table that the journal could rebuild."""
