"""The product's settings, in a throwaway data folder."""

import atexit
import os
import shutil
import tempfile

os.environ["KUDURRU_DATA_DIR"] = tempfile.mkdtemp(prefix="kudurru-tests-")

from kudurru.settings import *  # noqa: F403
from kudurru.settings import DATA_DIR, SQLITE, STATIC_ROOT, STORAGES

atexit.register(shutil.rmtree, DATA_DIR, ignore_errors=True)
# A file, because concurrent writes to an in-memory database fail.
SQLITE["TEST"] = {"NAME": DATA_DIR / "test.sqlite3"}
STATIC_ROOT.mkdir()
STORAGES["staticfiles"] = {"BACKEND": "django.contrib.staticfiles.storage.StaticFilesStorage"}
WHITENOISE_USE_FINDERS = WHITENOISE_AUTOREFRESH = True
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
