"""Django's own sessions and accounts, with the two queries that every signed-in page sends prepared."""

from typing import Any

from django.contrib.auth import BACKEND_SESSION_KEY
from django.contrib.auth.backends import ModelBackend
from django.contrib.auth.models import User
from django.contrib.sessions.backends import db
from django.contrib.sessions.models import Session
from django.utils import timezone

from kudurru.common.queries import prepared

DJANGOS = "django.contrib.auth.backends.ModelBackend"

sessions = prepared(lambda key: Session.objects.filter(pk=key))
users = prepared(lambda pk: User.objects.filter(pk=pk))


class Accounts(ModelBackend):
    def get_user(self, user_id: int) -> User | None:
        return next(filter(self.user_can_authenticate, users(user_id)), None)


class SessionStore(db.SessionStore):
    """Its name salts the sessions' signatures, so it must stay that of Django's."""

    def load(self) -> dict[str, Any]:
        live = [each for each in sessions(self.session_key) if each.expire_date > timezone.now()]
        data = self.decode(live[0].session_data) if live else super().load()
        if data.get(BACKEND_SESSION_KEY) == DJANGOS:  # As in older sessions, which would be signed out.
            data[BACKEND_SESSION_KEY] = f"{__name__}.{Accounts.__name__}"
        return data
