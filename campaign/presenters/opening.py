"""What a turn's orders did, cut into scenes for the wall."""

from collections.abc import Iterator

from campaign.journal import chapters
from campaign.models import Campaign
from campaign.rules import events as e
from campaign.rules.apply import apply
from campaign.rules.state import State


def scenes(campaign: Campaign) -> Iterator[tuple[State, e.Event]]:
    """The one position, each time that something is about to be settled, with the event that settles it."""
    now = campaign.state
    turn = now.turn if now.turn.sheets_opened else now.previous
    if not turn.sheets_opened:
        return
    chapter = chapters.read(campaign, turn.number)
    state = chapter.before
    for event in chapter.events:
        if state.turn.number == turn.number and state.phase == "invasions":
            first = isinstance(event, e.InvasionDeclared) and not state.turn.battles
            if first or isinstance(event, e.BorderAnswered | e.BattleJoined):
                yield state, e.InitiativeSet(tuple(state.turn.initiative)) if first else event
        apply(state, event)
