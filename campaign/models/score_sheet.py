from django.db import models

from campaign.models.campaign import Campaign


class ScoreSheet(models.Model):
    """What two players have tapped during a battle. A tap is no move, so undo passes it by."""

    campaign = models.ForeignKey(Campaign, models.CASCADE, related_name="score_sheets", db_index=False)
    battle = models.CharField(max_length=20, help_text="Its turn, its attacker and its defender.")
    fates = models.JSONField(default=dict, help_text="Of the units that are marked.")
    versions = models.JSONField(default=list, help_text="The campaign's, that its latest taps made.")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["campaign", "battle"], name="one_sheet_per_battle")]

    def __str__(self) -> str:
        return self.battle
