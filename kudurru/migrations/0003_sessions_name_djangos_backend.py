"""A session names the backend that signed it in, and ends if that is gone. A guest has no other way back."""

from typing import Any

from django.apps.registry import Apps
from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
from django.db import migrations


def rename_backend(apps: Apps, schema_editor: Any) -> None:
    # This does not depend on their migration, or dropping their table would unwind this app's too.
    if Session._meta.db_table not in schema_editor.connection.introspection.table_names():
        return
    store, sessions = SessionStore(), Session.objects.using(schema_editor.connection.alias)
    for key, stored in sessions.values_list("pk", "session_data"):
        data = store.decode(stored)
        if data.get(BACKEND_SESSION_KEY) == "club.sessions.Accounts":
            data[BACKEND_SESSION_KEY] = "django.contrib.auth.backends.ModelBackend"
            sessions.filter(pk=key).update(session_data=store.encode(data))


class Migration(migrations.Migration):
    dependencies = [("kudurru", "0002_models_go_to_club")]

    operations = [migrations.RunPython(rename_backend, migrations.RunPython.noop)]
