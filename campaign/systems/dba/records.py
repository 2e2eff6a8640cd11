from django.utils.translation import gettext as _

from armies.army import Army
from armies.dba import troops
from armies.dba.lists import MOST_BASES
from campaign.formats.records.schema import ArmyShape, Fault
from campaign.systems.records import RecordTerms, not_a_troop


class DbaTerms(RecordTerms):
    def army(self, slug: str, written: ArmyShape) -> Army:
        bases = {self.troop(code): count for code, count in written.bases.items()}
        counts = written.bases.values()
        if len(bases) < len(counts) or min(counts, default=0) < 1 or sum(counts) >= MOST_BASES:
            raise Fault(
                _("The army “%(name)s” must name each type once and have 2 to %(most)d bases.")
                % {"name": slug, "most": MOST_BASES}
            )
        return Army.undivided("dba", self.troop(written.general), bases, name=written.name or slug, slug=slug)

    def troop(self, written: str) -> str:
        if found := troops.canonical(written):
            return found
        raise not_a_troop(written)

    def kind_of(self, code: str) -> str:
        return troops.kind_of(code)
