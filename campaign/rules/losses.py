"""How a report lists an army's losses. Each system says which of these it knows.

Besides the routed units and lost generals, which alone matter to the aftermath, it may list
“disordered X”, “fled X” and “camp”. An included general goes with his unit, unless he falls “alone”.
"""

from typing import NamedTuple

CAMP = "camp"
ALONE = " alone"
ROUTED = "routed"
SHAKEN = ("disordered", "fled")


class Score(NamedTuple):
    losses: int
    cohesion: int

    @property
    def broken(self) -> bool:
        return self.losses >= max(1, self.cohesion)


def loss(fate: str, base: str) -> str:
    return base if fate == ROUTED else f"{fate} {base}"


def fate_of(entry: str) -> tuple[str, str]:
    """The reverse of `loss`."""
    fate, _, base = entry.partition(" ")
    return (fate, base) if fate in SHAKEN else (ROUTED, entry)


def destroyed(lost: tuple[str, ...]) -> list[str]:
    """Without what only adds to the score."""
    return [entry for entry in lost if fate_of(entry)[0] == ROUTED and entry != CAMP]
