from collections import Counter
from dataclasses import asdict, replace
from hashlib import sha256

from django.conf import settings
from django.db import models

from armies.army import Roster
from armies.dba.lists import LONGEST_NAME, LONGEST_REFERENCE, Army
from club.models import Offerable


class SavedArmy(Offerable):
    """An army that an umpire or a player has made. Campaigns take a copy, so it may change or go."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="armies")
    name = models.CharField(max_length=LONGEST_NAME)
    reference = models.CharField(max_length=LONGEST_REFERENCE, blank=True)
    general = models.CharField(max_length=20)
    # One code a base, without the general: PostgreSQL would reorder the keys of an object.
    bases = models.JSONField(default=list)
    system = models.CharField(max_length=10, default="dba", db_default="dba")
    # The roster, under any system but DBA. It stands in for `reference`, `general` and `bases`.
    contents = models.JSONField(null=True, blank=True)

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="one_army_of_a_name_each")]

    def __str__(self) -> str:
        return self.name

    @property
    def army(self) -> Army | Roster:
        return self.dba_army if self.system == "dba" else self.roster

    @property
    def roster(self) -> Roster:
        return Roster.from_dict(
            (self.contents or {}) | {"system": self.system, "name": self.name, "slug": f"own-{self.pk}"}
        )

    @roster.setter
    def roster(self, roster: Roster) -> None:
        fields = asdict(roster)
        self.system = roster.system
        self.contents = {name: fields[name] for name in ("corps", "fortified_camp", "army_list")}

    @property
    def dba_army(self) -> Army:
        return Army(f"own-{self.pk}", self.name, self.general, dict(Counter(self.bases)), self.reference)

    @property
    def version(self) -> str:
        """An editor sends back the one that it was opened on."""
        content: object = (self.name, self.reference, self.general, sorted(self.bases))
        if self.system != "dba":
            content = replace(self.roster, slug="")
        return sha256(ascii(content).encode()).hexdigest()[:16]
