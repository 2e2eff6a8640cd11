from functools import cached_property

from campaign.rules.losses import ALONE
from campaign.rules.systems import adlg
from campaign.systems.adlg.rulings import Link, rulings_for
from campaign.systems.adlg.tally import AdlgTally
from campaign.systems.slip import Slip
from campaign.wording.counters import Pick, stacks


class AdlgSlip(Slip):
    template_name = "campaign/systems/adlg/parts/slip.html"

    @cached_property
    def corps(self) -> list[list[Pick]]:
        """His own units, as his roster has them."""
        *corps, _in_none = AdlgTally(self.state, self.player, {}).groups
        return [
            stacks(self.player, (line.base for line in each.lines if ALONE not in line.base))
            for each in corps
        ]

    @property
    def cohesion(self) -> int:
        return adlg.score(self.state, self.player, ()).cohesion

    @cached_property
    def rulings(self) -> list[tuple[str, list[Link]]]:
        return rulings_for(self.state, self.battle) if self.battle else []
