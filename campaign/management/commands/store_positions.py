from contextlib import suppress
from typing import Any

from django.core.management.base import BaseCommand
from django.db import OperationalError, transaction

from campaign.journal import checkpoints, codec
from campaign.models import Campaign


class Command(BaseCommand):
    help = "Store afresh the positions that another release stored. Every upgrade does this."

    def handle(self, *args: str, **options: Any) -> None:
        outdated = Campaign.objects.exclude(position__startswith=codec.shape())
        with suppress(OperationalError):  # On a full disk, pages go on folding the journal.
            for pk in list(outdated.values_list("pk", flat=True)):
                # What is damaged is left as it is, for `verify` to report.
                with suppress(*codec.DAMAGE), transaction.atomic():
                    for campaign in outdated.select_for_update().filter(pk=pk):
                        if not codec.is_spoilt(campaign.position) and campaign.state.boards:
                            campaign.position = codec.dump_state(campaign.state)
                            campaign.save(update_fields=["position"])
                            checkpoints.store_afresh(campaign, campaign.line())
