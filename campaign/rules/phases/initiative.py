"""Step 3: who invades first."""

from collections.abc import Iterator
from math import inf

from campaign.rules import actions as a
from campaign.rules import events as e
from campaign.rules.inputs import Inputs
from campaign.rules.prompt import Prompt, ask_roll
from campaign.rules.state import State, Turn


def opening_dice(state: State) -> dict[int, list[int]]:
    return {p.number: state.turn.dice_of(p.number, "initiative") for p in state.taking_part if not p.late}


def prompts(state: State) -> Iterator[Prompt]:
    if state.turn.number > 1 or state.decreed_initiative:
        return
    dice = opening_dice(state)
    for player, own in dice.items():
        if any(other != player and theirs[: len(own)] == own for other, theirs in dice.items()):
            yield ask_roll(player, "initiative", attempt=len(own))


def decide(state: State, action: a.Answer, prompt: Prompt, inputs: Inputs) -> e.Events:
    """The dice are all there is to it: the order is read from them once no tie is left."""
    yield from ()


def earned_order(turn: Turn, players: set[int]) -> list[int]:
    """Winners, fastest first; those who drew; losers, slowest first; and the idle player second.

    A battle that was given up before its clock ran is the slowest of wins, and the fastest of defeats.
    """
    ranks: dict[int, tuple[int, float]] = {}
    for battle in turn.battles:
        for side in battle.sides:
            match battle.outcome.result_for(side):
                case "won":
                    ranks[side] = (0, battle.minutes or inf)
                case "lost":
                    ranks[side] = (2, -battle.minutes)
                case _:
                    ranks[side] = (1, 0)
    order = sorted(
        (number for number in turn.initiative if number in players & ranks.keys()), key=ranks.__getitem__
    )
    if turn.idle in players:
        order.insert(1, turn.idle)
    return order


def coming_order(state: State) -> list[int]:
    """That of the next invasions, or nothing while it hangs on dice or on battles."""
    turn = state.turn
    # Who will sit the next turn out is not known yet.
    players = state.present if turn.initiative else state.taking_part
    present, on_time = [p.number for p in players], {p.number for p in players if not p.late}
    if state.decreed_initiative:
        order = [number for number in state.decreed_initiative if number in present]
    elif turn.settlements:
        order = earned_order(turn, on_time)
    elif turn.number > 1 and not turn.initiative:
        order = earned_order(state.previous, on_time)
    elif state.phase == "initiative" and not any(prompts(state)):
        dice = opening_dice(state)
        order = sorted(dice, key=dice.__getitem__, reverse=True)
    else:
        return []
    return [*order, *(number for number in present if number not in order)]


def proceed(state: State, inputs: Inputs) -> e.Events:
    if any(prompts(state)):
        return
    yield e.InitiativeSet(tuple(coming_order(state)))
    yield e.PhaseBegan("invasions")
