"""What people add to the gazette. It is no part of the game, so no undo removes it."""

from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils import timezone

from campaign.models import Campaign
from campaign.rules.checks import LONGEST_NAME
from club.people import RESERVED
from club.pictures import StoredPicture, discard_files

LONGEST_TEXT = 4000


def with_a_member(collector: Any, field: Any, articles: Any, using: str) -> None:
    """A member's articles go with his account. A guest's login goes with a mere new card, so his stay."""
    by_guests = Q(author__username__startswith=RESERVED)
    models.SET_NULL(collector, field, articles.filter(by_guests), using)
    models.CASCADE(collector, field, articles.exclude(by_guests), using)


def with_their_files(collector: Any, field: Any, photos: Any, using: str) -> None:
    models.CASCADE(collector, field, photos, using)
    discard_files(list(photos.model.objects.filter(pk__in=photos)))


class Kind(models.TextChoices):
    ACCOUNT = "account"
    ANNOUNCEMENT = "announcement"
    BOARD = "board"


class Article(models.Model):
    """An account names its battle by turn and by who fought, since a rewind may renumber the tables."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="articles", db_index=False)
    turn = models.PositiveSmallIntegerField(help_text="The issue that carries it.")
    kind = models.CharField(max_length=12, choices=Kind)
    author = models.ForeignKey(settings.AUTH_USER_MODEL, with_a_member, null=True, related_name="articles")
    at = models.DateTimeField(default=timezone.now)
    text = models.TextField(blank=True)
    hidden = models.BooleanField(default=False)
    pinned = models.BooleanField(default=False, help_text="The announcement that phones and wall show.")
    board = models.CharField(max_length=LONGEST_NAME, blank=True)
    player = models.PositiveSmallIntegerField(default=0)
    player_name = models.CharField(max_length=LONGEST_NAME, blank=True)
    opponent = models.PositiveSmallIntegerField(default=0)
    opponent_name = models.CharField(max_length=LONGEST_NAME, blank=True)

    class Meta:
        ordering = ["pk"]
        indexes = [models.Index(fields=["campaign", "turn"], name="articles_of_an_issue")]

    def __str__(self) -> str:
        return f"{self.kind.capitalize()} of turn {self.turn}"


class Photo(StoredPicture):
    article = models.ForeignKey(Article, with_their_files, related_name="photos")
    hidden = models.BooleanField(default=False)
    published = models.BooleanField(default=False)

    class Meta:
        ordering = ["pk"]
