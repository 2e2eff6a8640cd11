"""A member whose password was reset before he filed a sheet can still read it."""

import json
from typing import Any

from django.apps.registry import Apps
from django.db import migrations


def count_resets(apps: Apps, schema_editor: Any) -> None:
    resets = apps.get_model("club", "PasswordReset").objects
    for vault in apps.get_model("campaign", "Vault").objects.exclude(sheets="{}"):
        filings = vault.campaign.entries.filter(action__startswith='{"kind": "file_orders"').order_by("number")
        filed_at = {(str(each.turn), str(json.loads(each.action)["subject"])): each.at for each in filings}
        bundles = json.loads(vault.sheets)
        for turn, bundle in bundles.items():
            bundle["resets"] = {
                player: resets.filter(user=login, at__lt=filed_at[turn, player]).count()
                for player, login in bundle["authors"].items()
                if login and (turn, player) in filed_at
            }
        vault.sheets = json.dumps(bundles)
        vault.save(update_fields=["sheets"])


class Migration(migrations.Migration):
    dependencies = [
        ("season", "0002_wishes_for_provinces"),
        ("campaign", "0006_sheets"),
        ("club", "0002_members"),
    ]

    operations = [migrations.RunPython(count_resets, migrations.RunPython.noop)]
