"""What the rules are handed from outside the position: dice, sealed envelopes and sheets, and the time."""

import hmac
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from campaign.rules.order_sheet import OrderSheet


@dataclass
class Dice:
    """A die depends on the seed and the moment of the game alone, so undoing cannot fish for a better one."""

    seed: str
    remembered: dict[str, int] = field(default_factory=dict)  # Rolled under another seed, before an import.
    kept: dict[str, int] = field(
        default_factory=dict
    )  # Typed before a correction, and not to be asked again.
    rolled: dict[str, int] = field(default_factory=dict)
    typed: dict[str, int] = field(default_factory=dict)

    def roll(self, moment: str, sides: int) -> int:
        digest = hmac.digest(self.seed.encode(), moment.encode(), "sha256")
        self.rolled[moment] = self.remembered.get(moment) or int.from_bytes(digest) % sides + 1
        return self.rolled[moment]

    def draw(self, moment: str, names: Iterable[str], count: int) -> tuple[str, ...]:
        """Each name has a rank of its own, so that adding or removing one does not redraw the others."""
        names = list(names)
        ranks = [self.roll(each, 2**31) for each in moments(moment, names)]
        return tuple(name for _, name in sorted(zip(ranks, names, strict=True))[:count])


def moments(moment: str, labels: Iterable[str]) -> list[str]:
    seen: Counter[str] = Counter()
    found = []
    for label in labels:
        seen[label] += 1
        found.append(f"{moment}/{label}/{seen[label]}")
    return found


@dataclass
class Inputs:
    dice: Dice
    envelopes: dict[int, dict[str, int]] = field(default_factory=dict)
    now: float = 0
    clock_jumped: bool = False  # Since the last move.
    sheets: dict[int, dict[int, OrderSheet]] = field(default_factory=dict)  # By turn, then by player.
    off_since: float | None = None  # When an outage began that has only just ended.
