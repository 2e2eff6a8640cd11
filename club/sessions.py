"""Django's own sessions and accounts, with the two queries that every signed-in page sends prepared."""

import hashlib
import sqlite3
from typing import Any

from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from kudurru.common.queries import prepared

DJANGOS = "django.contrib.auth.backends.ModelBackend"
DIGEST = "#"  # No session's own key starts so.

sessions = prepared(lambda key: Session.objects.filter(pk=key))
users = prepared(lambda pk: User.objects.filter(pk=pk))


class Accounts(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        return next(filter(self.user_can_authenticate, users(user_id)), None)


class SessionStore(db.SessionStore):
    """Its name salts the sessions' signatures, so it must stay that of Django's."""

    def load(self) -> dict[str, Any]:
        if not (key := self.session_key) or key.startswith(DIGEST):
            self._session_key = None
            return {}
        if not (found := sessions(key)) and sessions(digest_of(key)):
            Session.objects.filter(pk=digest_of(key)).update(session_key=key)
        live = [each for each in found if each.expire_date > timezone.now()]
        data = self.decode(live[0].session_data) if live else super().load()
        if data.get(BACKEND_SESSION_KEY) == DJANGOS:  # As in older sessions, which would be signed out.
            data[BACKEND_SESSION_KEY] = f"{__name__}.{Accounts.__name__}"
        return data


def digest_of(key: str) -> str:
    return key if key.startswith(DIGEST) else DIGEST + hashlib.sha256(key.encode()).hexdigest()[:39]


def withhold(copy: sqlite3.Connection) -> None:
    """With a session's key, whoever downloads a backup could pass for that browser. Restored, it is known again."""
    copy.create_function("digest_of", 1, digest_of)
    copy.execute("UPDATE OR REPLACE django_session SET session_key = digest_of(session_key)")
