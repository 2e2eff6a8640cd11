from dataclasses import replace
from hashlib import sha256

from django.conf import settings
from django.db import models
from pydantic import TypeAdapter

from armies.army import LONGEST_NAME, Army
from club.models import Offerable

ARMY = TypeAdapter(Army)


class SavedArmy(Offerable):
    """An army that an umpire or a player has made. Campaigns take a copy, so it may change or go."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, on_delete=models.CASCADE, related_name="armies")
    name = models.CharField(max_length=LONGEST_NAME)
    system = models.CharField(max_length=10)
    contents = models.JSONField(help_text="The army’s other fields.")

    class Meta:
        ordering = ["name"]
        constraints = [models.UniqueConstraint(fields=["owner", "name"], name="one_army_of_a_name_each")]

    def __str__(self) -> str:
        return self.name

    @property
    def army(self) -> Army:
        columns = {"system": self.system, "name": self.name, "slug": f"own-{self.pk}"}
        return ARMY.validate_python(self.contents | columns)

    @army.setter
    def army(self, army: Army) -> None:
        self.system, self.name = army.system, str(army.name)
        self.contents = ARMY.dump_python(army, mode="json", exclude={"system", "name", "slug"})

    @property
    def version(self) -> str:
        """An editor sends back the one that it was opened on."""
        return sha256(ARMY.dump_json(replace(self.army, slug=""))).hexdigest()[:16]
