"""The position, cut into what seldom changes and what concerns one kingdom. They name the kept parts of pages."""

import hashlib

from campaign.journal import codec
from campaign.rules.state import Player, State


def setting(state: State) -> tuple[object, ...]:
    """The map, the rules, the names and the turn's number: all but what the players' answers change."""
    names = [(player.number, player.name, player.predecessors) for player in state.players.values()]
    rest = codec.adapter(State).dump_json(state, exclude={"players", "turn", "previous", "phase"})
    return hashlib.sha256(rest).digest(), names, state.turn.number, state.turn.by_orders


def of_kingdom(state: State, number: int) -> tuple[Player, object]:
    """Its treasury, army and land, and who holds its bases."""
    player = state.players[number]
    return player, [(captor.number, captor.captive) for captor in state.captors(player)]


def digest(contents: object) -> str:
    return hashlib.sha256(repr(contents).encode()).hexdigest()[:32]
