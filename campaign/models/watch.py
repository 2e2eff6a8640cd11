from django.db import models

from campaign.models.campaign import Campaign


class Watch(models.Model):
    """When a server last saw a campaign's clocks running. A long gap since then is an outage."""

    campaign = models.OneToOneField(Campaign, models.CASCADE, primary_key=True)
    at = models.DateTimeField()

    def __str__(self) -> str:
        return f"Watched at {self.at}"
