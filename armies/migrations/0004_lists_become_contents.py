from collections import Counter
from typing import Any

from django.db import migrations


def fill(apps: Any, schema_editor: Any) -> None:
    """A DBA list is one corps, whose first unit includes the general."""
    for saved in apps.get_model("armies", "SavedArmy").objects.filter(system="dba"):
        units = [{"code": saved.general, "with_general": True}]
        units += [{"code": code, "count": count} for code, count in Counter(saved.bases).items()]
        saved.contents = {"corps": [{"general": {"included": True}, "units": units}], "reference": saved.reference}
        saved.save(update_fields=["contents"])


class Migration(migrations.Migration):
    dependencies = [("armies", "0003_rosters")]
    operations = [migrations.RunPython(fill)]
