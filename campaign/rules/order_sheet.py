"""One player's sealed orders for a turn."""

from dataclasses import dataclass, field


@dataclass(frozen=True)
class OrderSheet:
    bids: dict[str, int] = field(default_factory=dict)
    in_a_tie: dict[str, int] = field(default_factory=dict)
    targets: tuple[int, ...] = ()  # Best first.
    offers: dict[int, int] = field(default_factory=dict)  # To stop an army that marches on that player.
    blocks: tuple[int, ...] = ()  # Invaders whom he always stops.
    blocks_for: int | None = None  # His price for stopping any other.
