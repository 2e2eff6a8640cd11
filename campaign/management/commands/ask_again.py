from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand

from campaign.journal import codec, withheld
from campaign.models import Campaign


class Command(BaseCommand):
    help = "Ask again for the bids and sheets that a downloaded backup left out. Every start does this."

    def handle(self, *args: str, **options: Any) -> None:
        for pk in list(Campaign.objects.filter(vault__seed="").values_list("pk", flat=True)):
            with suppress(*codec.DAMAGE):  # What is damaged is left as it is, for `verify` to report.
                withheld.ask_again(Campaign.objects.get(pk=pk))
