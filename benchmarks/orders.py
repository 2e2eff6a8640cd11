"""How long a deadline takes to resolve 24 sealed orders sheets: python -m benchmarks.orders"""

import os
import time
from random import Random
from statistics import median

import django

PLAYERS, SEASONS = 24, 5


def deadline(seed: int, province_income: int | None) -> tuple[float, float]:
    """Seconds of the clock and of the processor, for the tick that opens the sheets and books the battles."""
    from django.contrib.auth.models import User
    from django.utils import timezone

    from campaign.bots.player import sheet
    from campaign.rules import actions as a
    from season.ticks import tick
    from tests.support.seasons import StoredSeason

    umpire, _new = User.objects.get_or_create(username="umpire", is_staff=True)
    played = StoredSeason(umpire, PLAYERS, province_income=province_income).to_orders()
    luck = Random(seed)
    # None is final, or the last of them would open them all without waiting.
    played.do(*(a.FileOrders(p.subject, sheet(p, luck), final=False) for p in played.prompts(a.FileOrders)))
    assert len(played.state.turn.filing.sheets) == PLAYERS
    assert not played.state.turn.sheets_opened
    season = played.season
    season.skipped = season.deadline - timezone.now()
    season.save()
    started, busy = time.perf_counter(), time.process_time()
    assert tick() == 0
    took = time.perf_counter() - started, time.process_time() - busy
    assert len(played.reload().state.turn.battles) == PLAYERS // 2
    return took


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"  # For its throwaway data folder.
    django.setup()
    from kudurru.hosting import upgrades

    upgrades.upgrade()
    for name, income in (("Without provinces", None), ("With provinces", 3)):
        clock, processor = zip(*(deadline(seed, income) for seed in range(SEASONS)), strict=True)
        print(
            f"{name}: {median(clock):.2f} s at the median and {max(clock):.2f} s at worst, "
            f"of which the processor's {median(processor):.2f} and {max(processor):.2f}"
        )


if __name__ == "__main__":
    main()
