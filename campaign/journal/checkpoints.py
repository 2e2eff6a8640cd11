"""The position as each turn ended, so that the past costs no more to reach at turn 50 than at turn 5.

Only the turns that count have a checkpoint: a rewind drops those that it abandons.
"""

from collections.abc import Iterable, Iterator
from itertools import pairwise

from campaign.models import Campaign, Checkpoint, Entry
from campaign.rules.apply import apply
from campaign.rules.state import State


def along(campaign: Campaign, state: State, entries: Iterable[Entry]) -> Iterator[Checkpoint]:
    """One for each turn that ends within these entries, which lead on from `state`."""
    for entry, following in pairwise(entries):
        for event in entry.happened:
            apply(state, event)
        if following.turn != entry.turn:
            yield Checkpoint.of(campaign, entry.number, state)


def catch_up(campaign: Campaign) -> None:
    """Store those that are missing since the last sound one. The campaign must be locked."""
    start, state, entries = way_to(campaign, campaign.head)
    campaign.checkpoints.filter(entry__gt=start).delete()
    Checkpoint.objects.bulk_create(along(campaign, state, entries))


def store_afresh(campaign: Campaign, line: Iterable[Entry]) -> None:
    campaign.checkpoints.all().delete()
    Checkpoint.objects.bulk_create(along(campaign, State(), line))


def are_sound(campaign: Campaign, line: Iterable[Entry]) -> bool:
    """One that is missing or unreadable misleads nobody, since the journal is then folded."""
    right = {each.turn: each for each in along(campaign, State(), line)}
    return all(
        each.turn in right
        and each.entry == right[each.turn].entry
        and each.state() in (None, right[each.turn].state())
        for each in campaign.checkpoints.all()
    )


def way_to(campaign: Campaign, head: int, passing: int | None = None) -> tuple[int, State, list[Entry]]:
    """The last checkpoint on the line to `head`, by its entry and its position, and the entries from there on.

    It comes no later than the entry `passing`. Without any, the way starts from nothing, at 0.
    """
    latest = campaign.checkpoints.filter(entry__lte=passing or head).order_by("-turn")[:2]
    near = {checkpoint.entry: checkpoint for checkpoint in latest}
    entries: list[Entry] = []
    for entry in campaign.back_from(head):
        if entry.number in near and (state := near[entry.number].state()):
            return entry.number, state, entries[::-1]
        entries.append(entry)
    return 0, State(), entries[::-1]


def position_at(campaign: Campaign, head: int) -> State:
    _start, state, entries = way_to(campaign, head)
    for event in (event for entry in entries for event in entry.happened):
        apply(state, event)
    return state


def parting(campaign: Campaign, one: int, other: int) -> tuple[int, list[Entry], list[Entry]]:
    """The last entry that leads to both, and those that lead on to each alone, oldest first."""
    heads, walks = [one, other], (campaign.back_from(one), campaign.back_from(other))
    own: tuple[list[Entry], list[Entry]] = [], []
    while heads[0] != heads[1]:
        later = heads[1] > heads[0]
        own[later].append(entry := next(walks[later]))
        heads[later] = entry.parent
    return heads[0], own[0][::-1], own[1][::-1]
