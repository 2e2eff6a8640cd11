"""With a session's key or a reset link, whoever downloads a backup could pass for someone else."""

import hashlib
import sqlite3
from typing import Any

from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.urls import reverse

DIGEST = "#"  # No session's own key starts so.


def digest_of(key: str) -> str:
    return key if key.startswith(DIGEST) else DIGEST + hashlib.sha256(key.encode()).hexdigest()[:39]


def withhold_logins(copy: sqlite3.Connection) -> None:
    copy.create_function("digest_of", 1, digest_of)
    copy.execute("UPDATE OR REPLACE django_session SET session_key = digest_of(session_key)")
    copy.execute(
        "DELETE FROM club_outgoing WHERE user_id IS NOT NULL AND instr(body, ?)", [reverse("welcome")]
    )


class SessionStore(db.SessionStore):
    """After a restore, a browser is known again by its key. The class's name salts signatures, and must stay."""

    def load(self) -> dict[str, Any]:
        if not (key := self.session_key) or key.startswith(DIGEST):
            self._session_key = None
            return {}
        if data := super().load():
            return data
        if (restored := Session.objects.filter(pk=digest_of(key))).exists():
            restored.update(session_key=key)
        self._session_key = key  # Another request of that browser may have just claimed it.
        return super().load()
