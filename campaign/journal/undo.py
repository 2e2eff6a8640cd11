"""Undo and redo, which are both rewinds."""

from dataclasses import dataclass
from itertools import groupby, takewhile

from django.db.models import F

from campaign.journal import checkpoints
from campaign.models import Campaign, Entry
from campaign.rules import actions as a
from campaign.rules import events as e
from campaign.rules.state import State

MOST_REDOS = 100


def is_plain_rewind(entry: Entry) -> bool:
    return isinstance(entry.done, a.Rewind) and entry.done.correcting is None


def undo_point(campaign: Campaign) -> int | None:
    """Where things stood before the last click that still counts. A correction is one click."""
    for batch, entries in groupby(campaign.back_from(campaign.head), lambda entry: entry.batch):
        click = list(entries)
        # An outage is nobody's move, and no rewind takes it back.
        moves = [entry for entry in click if not isinstance(entry.done, a.Rewind | a.NoteOutage)]
        # A rewind's click also holds whatever bots played after it.
        if moves and not any(map(is_plain_rewind, click)):
            # A whole record is stored by its first click, so it is undone a move at a time.
            return batch - 1 or moves[0].parent or None
    return None


def redo_point(campaign: Campaign) -> int | None:
    """Where the latest rewind that still stands set out from, as long as nobody has played since."""
    if not campaign.rewinds:
        return None
    clicks = campaign.entries.filter(number=F("batch")).only("campaign", "number", "parent", "action")
    latest = clicks.reverse()[: min(campaign.rewinds, MOST_REDOS)]
    departures: list[int] = []
    for rewind in reversed(list(takewhile(is_plain_rewind, latest))):
        if rewind.parent in departures:
            del departures[departures.index(rewind.parent) :]
        else:
            departures.append(rewind.number - 1)
    return departures[-1] if departures else None


@dataclass(frozen=True)
class Preview:
    """What a rewind would change."""

    state: State
    abandoned: list[Entry]
    restored: list[Entry]

    @property
    def bids_seen(self) -> bool:
        return self._undoes(e.BidsOpened)

    @property
    def dice_seen(self) -> bool:
        return self._undoes(e.DiceRolled) or any(entry.rolled for entry in self.abandoned)

    @property
    def clock_runs_on(self) -> bool:
        return self._undoes(e.ClockStopped) and any(b.running_since for b in self.state.turn.battles)

    @property
    def seats_change_hands(self) -> bool:
        handed_over = any(isinstance(entry.done, a.HandOver) for entry in (*self.abandoned, *self.restored))
        return handed_over or any(isinstance(entry.done, a.Join) for entry in self.restored)

    def _undoes(self, kind: type[e.Event]) -> bool:
        return any(isinstance(event, kind) for entry in self.abandoned for event in entry.happened)


def preview(campaign: Campaign, to: int) -> Preview:
    _shared, abandoned, restored = checkpoints.parting(campaign, campaign.head, to)
    return Preview(checkpoints.position_at(campaign, to), abandoned, restored)
