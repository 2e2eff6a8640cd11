"""An army, and the six that come with the product."""

import json
from dataclasses import dataclass
from functools import cache
from importlib.resources import files

from kudurru.common.labels import Label

# The general counts as one.
MOST_BASES = 48
USUAL_BASES = 12
LONGEST_NAME, LONGEST_REFERENCE = 40, 60


@dataclass(frozen=True)
class Army:
    slug: str
    name: Label
    general: str
    bases: dict[str, int]  # By type, without the general.
    reference: str = ""

    @property
    def each_base(self) -> list[str]:
        return [code for code, count in self.bases.items() for _ in range(count)]

    @property
    def total(self) -> int:
        return 1 + sum(self.bases.values())

    def is_like(self, other: "Army") -> bool:
        """The same on the table, whatever its slug and reference."""
        return (self.name, self.general, self.bases) == (other.name, other.general, other.bases)


def built_in() -> dict[str, Army]:
    return {fields["slug"]: Army(**fields) for fields in json.loads(_data_file())}


@cache
def _data_file() -> bytes:
    return files("armies.dba").joinpath("lists.json").read_bytes()
