"""What one reader finds beside the library: the campaign's rules, and the rulings of his own clubs."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import cached_property
from operator import attrgetter

from django.contrib.auth.models import User
from django.http import JsonResponse

from club.models import Club
from rules_aoc.models import ClubRuling
from rules_aoc.rulings.access import clubs_open_to
from rules_aoc.schema import CampaignRule, Entry
from rules_aoc.search import query
from rules_aoc.search.index import Hit


@dataclass
class Shelf:
    """A stranger's costs no query."""

    reader: User | None = None
    # From inside a campaign: its own rules, and its club alone.
    rulebook: Callable[[], list[CampaignRule]] | None = None
    club_id: int | None = None

    @cached_property
    def clubs(self) -> list[Club]:
        if self.reader is None:
            return []
        return [
            club for club in clubs_open_to(self.reader.pk) if not self.rulebook or club.pk == self.club_id
        ]

    @cached_property
    def rulings(self) -> dict[str, ClubRuling]:
        """The latest first."""
        found = ClubRuling.objects.in_force().filter(club__in=self.clubs).select_related("club")
        return {
            ruling.entry_id: ruling for ruling in sorted(found, key=attrgetter("date", "pk"), reverse=True)
        }

    @property
    def clubs_with_rulings(self) -> list[Club]:
        return list(dict.fromkeys(ruling.club for ruling in self.rulings.values()))

    @property
    def free_standing(self) -> list[ClubRuling]:
        return [ruling for ruling in self.rulings.values() if not ruling.overridden]

    def overriding(self, entry: Entry) -> list[ClubRuling]:
        return [ruling for ruling in self.rulings.values() if ruling.overrides == entry.id]

    def search(self, asked: str) -> query.Results:
        if not asked:
            return query.Results()
        rulebook = (self.rulebook or query.standard_rulebook)()
        own = {name: ruling.as_entry() for name, ruling in self.rulings.items()}
        results = query.search(asked, query.index_with([*rulebook, *own.values()]))
        hits: dict[str, Hit] = {}
        for hit in results.hits:
            for ruling in self.overriding(hit.entry):
                hits.setdefault(ruling.entry_id, Hit(own[ruling.entry_id], []))
            hits.setdefault(hit.entry.id, hit)
        results.hits = list(hits.values())
        return results


def as_json(results: query.Results) -> JsonResponse:
    """The reference's own entries have no `source`: programs know them by two keys."""
    found = [
        {"id": entry.id, "title": str(entry)}
        | ({} if entry.source == Entry.source else {"source": entry.source})
        for entry in results.entries
    ]
    return JsonResponse({"results": found, "covered": results.covered})
