"""The journal a turn at a time. A turn is read between two checkpoints, so it costs the same however many came before."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby
from typing import TypeVar

from campaign.journal import codec
from campaign.models import Campaign, Entry
from campaign.rules import history
from campaign.rules.apply import apply
from campaign.rules.events import Event
from campaign.rules.state import State

E = TypeVar("E", bound=Event)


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
    ends = campaign.checkpoints.filter(turn__in=(turn - 1, turn), entry__lt=campaign.head)
    last, start, before = campaign.head, 0, State()
    for end in ends:
        if end.turn == turn:
            last = end.entry
        elif state := end.state():
            start, before = end.entry, state
    entries = line(campaign, start, last)
    if not entries or entries[0].parent != start:  # A rewind has come since the campaign was read.
        before, entries = State(), line(campaign, 0, campaign.head)
    return next(chapter for chapter in fold(campaign, before, entries) if chapter.turn >= turn)


def read_all(campaign: Campaign) -> Iterator[Chapter]:
    return fold(campaign, State(), line(campaign, 0, campaign.head))


def line(campaign: Campaign, start: int, last: int) -> list[Entry]:
    entries = campaign.events_between(start + 1, last)
    parents = {number: entry.parent for number, entry in entries.items()}
    return [entries[number] for number in history.line(parents, last)]


def fold(campaign: Campaign, state: State, entries: list[Entry]) -> Iterator[Chapter]:
    for _turn, of_a_turn in groupby(entries, key=lambda entry: entry.turn):
        chapter = Chapter(state, campaign.state, list(of_a_turn))
        if chapter.entries[-1].number != campaign.head:
            chapter.after = codec.copy_state(state)
            for event in chapter.events:
                apply(chapter.after, event)
        yield chapter
        state = chapter.after
