"""One turn of the journal, read from a bookmark, so that it costs the same however many came before."""

import threading
import zlib
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import TypeVar

from django.db import DatabaseError
from django.db.models import QuerySet

from campaign.journal import codec
from campaign.models import Campaign, Entry
from campaign.rules import history
from campaign.rules.apply import apply
from campaign.rules.events import Event
from campaign.rules.state import State
from gazette.models import Bookmark

E = TypeVar("E", bound=Event)
NEAR = 3  # Turns.

catching_up = threading.Lock()


@dataclass
class Chapter:
    before: State
    after: State
    entries: list[Entry]

    @property
    def turn(self) -> int:
        return self.after.turn.number

    @cached_property
    def events(self) -> list[Event]:
        return [event for entry in self.entries for event in entry.happened]

    def all(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


def read(campaign: Campaign, turn: int) -> Chapter:
    marks = nearest(campaign, turn)
    if turn - (marks[0].turn if marks else 0) <= NEAR:
        return read_from(marks, campaign, turn)
    with catching_up:  # Of six phones that open a long campaign together, one folds it.
        return read_from(nearest(campaign, turn), campaign, turn)


def read_from(marks: list[Bookmark], campaign: Campaign, turn: int) -> Chapter:
    """It leaves a bookmark at the end of each past turn that it had to fold."""
    own = marks.pop(0) if marks and marks[0].turn == turn else None
    start = next(((mark.entry, state) for mark in marks if (state := position_at(mark))), (0, State()))
    new = []
    for chapter in fold(campaign, *start, until=own.entry if own else campaign.head):
        if chapter.turn < campaign.state.turn.number and not (own and chapter.turn == turn):
            new.append(bookmark(campaign, chapter))
        if chapter.turn >= turn:
            break
    with suppress(DatabaseError):  # A full disk must not keep anyone from reading.
        Bookmark.objects.bulk_create(
            new,
            update_conflicts=True,
            unique_fields=["campaign", "turn"],
            update_fields=["entry", "rewinds", "position"],
        )
    return chapter


def read_all(campaign: Campaign) -> Iterator[Chapter]:
    return fold(campaign, 0, State(), until=campaign.head)


def fold(campaign: Campaign, since: int, state: State, until: int) -> Iterator[Chapter]:
    entries = campaign.events_between(since + 1, until)
    line = history.line({number: entry.parent for number, entry in entries.items()}, until)
    for _turn, of_a_turn in groupby(map(entries.pop, line), key=lambda entry: entry.turn):
        chapter = Chapter(state, campaign.state, list(of_a_turn))
        if chapter.entries[-1].number != campaign.head:
            chapter.after = copy_of(state)
            for event in chapter.events:
                apply(chapter.after, event)
        yield chapter
        state = chapter.after


def latest_marks(campaign: int, turn: int) -> QuerySet[Bookmark]:
    return Bookmark.objects.filter(campaign=campaign, turn__lte=turn).order_by("-turn")[:2]


def nearest(campaign: Campaign, turn: int) -> list[Bookmark]:
    """The two latest up to this turn."""
    found = list(latest_marks(campaign.pk, turn))
    if any(mark.rewinds != campaign.rewinds for mark in found):
        with suppress(DatabaseError):
            drop_abandoned(campaign)
        found = [mark for mark in latest_marks(campaign.pk, turn) if mark.rewinds == campaign.rewinds]
    return [mark for mark in found if mark.entry < campaign.head]


def drop_abandoned(campaign: Campaign) -> None:
    links = list(campaign.entries.values_list("number", "parent", "turn"))
    turns = {number: turn for number, _parent, turn in links}
    line = history.line({number: parent for number, parent, _turn in links}, campaign.head)
    ends = {turns[number]: number for number in line}.values()
    campaign.bookmarks.exclude(entry__in=ends).delete()
    campaign.bookmarks.filter(entry__in=ends).update(rewinds=campaign.rewinds)


def bookmark(campaign: Campaign, chapter: Chapter) -> Bookmark:
    return Bookmark(
        campaign=campaign,
        turn=chapter.turn,
        entry=chapter.entries[-1].number,
        rewinds=campaign.rewinds,
        position=zlib.compress(codec.dump_state(chapter.after).encode()),
    )


def position_at(mark: Bookmark) -> State | None:
    """None if it is spoilt, or another release's."""
    try:
        return codec.shared_state(zlib.decompress(mark.position).decode())
    except zlib.error:
        return None


def copy_of(state: State) -> State:
    """Several times quicker than `deepcopy`."""
    adapter = codec.adapter(State)
    copy: State = adapter.validate_json(adapter.dump_json(state))
    return copy
