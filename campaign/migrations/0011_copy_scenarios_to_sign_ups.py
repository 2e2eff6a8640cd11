from typing import Any

from django.db import migrations


def copy(apps: Any, schema_editor: Any) -> None:
    scenarios = apps.get_model("scenarios", "SavedScenario").objects
    for sign_up in apps.get_model("campaign", "SignUp").objects.filter(campaign=None):
        kind, _, number = sign_up.set_up.get("scenario", "").partition("-")
        if kind == "own" and (saved := scenarios.filter(pk=number).first()):
            sign_up.scenario = saved.text
            sign_up.save(update_fields=["scenario"])


class Migration(migrations.Migration):
    dependencies = [("campaign", "0010_sign_ups_hold_their_scenario"), ("scenarios", "0002_offers")]
    operations = [migrations.RunPython(copy)]
