"""What a written list says, before and after its alternatives are settled."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field

from armies.army import Army
from armies.dba.troops import in_order


@dataclass(frozen=True)
class Slot:
    """So many bases, in any mix of these types."""

    count: int
    types: tuple[str, ...]
    general: bool = False


Option = tuple[Slot, ...]


def size(option: Option) -> int:
    return sum(slot.count for slot in option)


@dataclass(frozen=True)
class Entry:
    """One item of a list: all of one option, or all of another."""

    text: str
    options: tuple[Option, ...]

    @property
    def offers_a_choice(self) -> bool:
        return len(self.options) > 1 or any(len(slot.types) > 1 for slot in self.options[0])

    @property
    def generals(self) -> int:
        return max(sum(slot.count for slot in option if slot.general) for option in self.options)


@dataclass
class Muster:
    """An army with nothing left to choose but, perhaps, its general."""

    general: str | None = None
    bases: Counter[str] = field(default_factory=Counter)  # Without the general.

    @classmethod
    def of(cls, slots: Iterable[Slot]) -> "Muster":
        """Each slot filled with its first type."""
        muster = cls()
        for slot in slots:
            if slot.general:
                muster.general = slot.types[0]
            elif slot.count:
                muster.bases[slot.types[0]] += slot.count
        return muster

    @classmethod
    def from_army(cls, army: Army) -> "Muster":
        return cls(army.general, Counter(army.bases))

    @property
    def total(self) -> int:
        return self.bases.total() + bool(self.general)

    @property
    def types(self) -> list[str]:
        return sorted({self.general, *self.bases} if self.general else self.bases, key=in_order)

    @property
    def stacks(self) -> list[tuple[str, int]]:
        return [(code, self.bases[code]) for code in self.types if code in self.bases]

    def remove(self, code: str) -> None:
        self.bases -= Counter([code])

    def promote(self, code: str) -> None:
        """Make one of these bases the general; the former one goes back to the ranks."""
        if code in self.bases and code != self.general:
            self.remove(code)
            if self.general:
                self.bases[self.general] += 1
            self.general = code

    def __str__(self) -> str:
        """The usual notation, which reads back as the same army."""
        general = [f"1 x {self.general} (Gen)"] if self.general else []
        return ", ".join(general + [f"{count} x {code}" for code, count in self.bases.items()])


@dataclass(frozen=True)
class Reading:
    name: str  # The words of the title.
    reference: str  # Its list number and dates.
    entries: list[Entry]
    remarks: list[str]  # Whatever was assumed or left out, in the reader's language.

    @property
    def choices(self) -> int:
        return sum(entry.offers_a_choice for entry in self.entries)

    def first_choices(self) -> Muster:
        return Muster.of(slot for entry in self.entries for slot in entry.options[0])
