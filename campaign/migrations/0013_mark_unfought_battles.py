import json
from contextlib import suppress
from typing import Any

from django.db import migrations


def mark(apps: Any, schema_editor: Any) -> None:
    """A battle is unfought if its last report says so, among the entries that no rewind abandoned."""
    Campaign, Entry, Battle = (apps.get_model("campaign", name) for name in ("Campaign", "Entry", "Battle"))
    given_up = Battle.objects.filter(conceded=True).values("campaign")
    for campaign, head in list(Campaign.objects.filter(pk__in=given_up).values_list("pk", "head")):
        entries = Entry.objects.filter(campaign=campaign).order_by("-number")
        unfought: dict[tuple[int, int], bool] = {}
        for number, parent, turn, events in entries.values_list("number", "parent", "turn", "events"):
            if number != head:
                continue
            head = parent
            with suppress(ValueError, LookupError, TypeError):  # A damaged entry is for `verify` to report.
                for event in reversed(json.loads(events)):
                    if event["kind"] == "battle_reported":
                        unfought.setdefault((turn, event["battle"]), event.get("unfought", False))
        for turn, number in filter(unfought.get, unfought):
            Battle.objects.filter(campaign=campaign, turn=turn, number=number).update(unfought=True)


class Migration(migrations.Migration):
    dependencies = [("campaign", "0012_unfought_battles")]

    operations = [migrations.RunPython(mark, migrations.RunPython.noop)]
