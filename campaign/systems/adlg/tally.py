"""An army on the score sheet, corps by corps and unit by unit."""

from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

from django.utils.translation import pgettext_lazy

from armies.adlg.units import RATINGS
from campaign.rules.losses import ALONE, CAMP, ROUTED, Score
from campaign.rules.systems import adlg
from campaign.systems.tally import Line, Tally
from kudurru.common.labels import Label

OF_A_UNIT = {
    "disordered": pgettext_lazy("score sheet", "Disorder"),
    "fled": pgettext_lazy("score sheet", "Fled"),
    ROUTED: pgettext_lazy("score sheet", "Routed"),
}
OF_A_GENERAL = {ROUTED: pgettext_lazy("score sheet", "Lost")}
OF_THE_CAMP = {ROUTED: pgettext_lazy("score sheet", "Sacked")}


class Group(NamedTuple):
    rating: object  # Of the corps' general. None for what belongs to no corps.
    lines: list[Line]


class AdlgTally(Tally):
    template_name = "campaign/systems/adlg/parts/tally.html"

    @cached_property
    def groups(self) -> list[Group]:
        """His corps, then what belongs to none. Of like units, the last are those that are missing."""
        player, fielded, seen = self.player, Counter(self.state.fielded(self.player)), Counter[str]()
        fielded.update(adlg.besides(player))
        units = set(self.state.units(player))

        def lines(base: str, count: int = 1, name: Label = "") -> Iterator[Line]:
            fates = OF_A_UNIT if base in units else OF_THE_CAMP if base == CAMP else OF_A_GENERAL
            for _unit in range(min(count, fielded[base] - seen[base])):
                seen[base] += 1
                key = f"{player.number}/{base}/{seen[base]}"
                fate = self.fates.get(key, "")
                yield Line(key, base, name, fates, fate if fate in fates else "")

        groups = []
        for general, corps in zip(player.army.generals, player.army.corps, strict=True):
            others = [line for unit in corps.units for line in lines(unit.code, unit.count, unit.name)]
            his = [*lines(general + ALONE), *lines(general, name=corps.general)]
            groups.append(Group(RATINGS[corps.rating], his + others))
        return [
            *groups,
            Group(None, [line for base, count in fielded.items() for line in lines(base, count)]),
        ]

    @property
    def lines(self) -> list[Line]:
        return [line for group in self.groups for line in group.lines]

    def score(self, lost: tuple[str, ...]) -> Score:
        return adlg.score(self.state, self.player, lost)
