"""Copies of the SQLite database, each zipped with the installation's key, which seat cards depend on."""

import errno
import logging
import re
import shutil
import sqlite3
import threading
import time
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from tempfile import TemporaryDirectory

from django.conf import settings
from django.core.management import CommandError
from django.db import connection
from django.db.migrations.loader import MigrationLoader
from django.utils.translation import gettext as _

from kudurru.common import background
from kudurru.hosting import data_folder, gate, photo_files
from kudurru.hosting import database as live
from kudurru.hosting.data_folder import DATABASE_FILE, KEY_FILE
from kudurru.hosting.environment import SHORTEST_KEY

# Counted apart, so that a long day cannot push out the copy made before an upgrade. Those made by hand stay.
KEPT = {"turn": 20, "upgrade": 5, "replaced": 5}
# After a copy, the server rests this many times as long as it took: a large database must not hog the disk.
REST = 20
RETRY_AFTER = 10  # Seconds.


@dataclass(frozen=True)
class Failure:
    cause: str
    damaged: bool

    @property
    def advice(self) -> str:
        if self.damaged:
            return _(
                "The database is damaged. Download this campaign’s archive now, then stop Kudurru and run the restore command."
            )
        return _(
            "Make room on the server’s disk, and check that Kudurru may write in its backups folder. It keeps trying; meanwhile, download this campaign’s archive."
        )


logger = logging.getLogger(__name__)
wanted = threading.Event()
# Why this process's last automatic backup failed. In memory, since the disk is what cannot be relied on.
failure: Failure | None = None


def possible() -> bool:
    return connection.vendor == "sqlite"


def require_sqlite() -> None:
    if not possible():
        raise CommandError(
            _(
                "This command is for SQLite. With PostgreSQL, use pg_dump and pg_restore, and keep the key too."
            )
        )


def folder() -> Path:
    return Path(settings.DATA_DIR, "backups")


def database() -> Path:
    return live.path()


def listed() -> list[Path]:
    """Oldest first."""
    return sorted(folder().glob("*.zip"), key=lambda path: (number_of(path), path.name))


def number_of(path: Path) -> int:
    """Backups are numbered, because a laptop's clock may be wrong. Those with no number are older."""
    return int(found[1]) if (found := re.match("([0-9]+)_", path.name)) else 0


def new_name(occasion: str) -> str:
    return f"{datetime.now(UTC):%Y-%m-%dT%H%M%S.%fZ}-{occasion}.zip"


def keep(occasion: str, key: str = "") -> Path:
    """Write a backup among the installation's own, and drop the oldest of its kind."""
    folder().mkdir(mode=0o700, exist_ok=True)
    older = [path for path in reversed(listed()) if path.match(f"*-{occasion}.zip")]
    number = max(map(number_of, listed()), default=0) + 1
    write(path := folder() / f"{number:05}_{new_name(occasion)}", key)
    # However often an upgrade is tried again, it counts once.
    if occasion == "upgrade" and older and contents(older[0]) == contents(path):
        older.pop(0).unlink()
    for surplus in older[KEPT[occasion] - 1 :] if occasion in KEPT else ():
        surplus.unlink(missing_ok=True)
    if occasion != "replaced":  # The backup being restored may be the one just dropped.
        photo_files.drop_copies(listed(), folder())
    return path


def contents(path: Path) -> list[tuple[int, int]]:
    with suppress(zipfile.BadZipFile), zipfile.ZipFile(path) as zipped:
        return [(member.file_size, member.CRC) for member in zipped.infolist()]
    return []


def write(path: Path, key: str = "", *, alone: bool = False) -> None:
    """It needs room only where it goes. One that will travel `alone` holds its photos."""
    with scratch(path.parent) as drafts, data_folder.replacing(path) as draft:
        copy = drafts / DATABASE_FILE
        with live.reading(database()) as source:
            # One consistent reading, which holds up no writer and leaves out all that was deleted.
            source.execute("VACUUM INTO ?", [str(copy)])
        live.check(copy)  # One that could not be restored must not push out one that can.
        with zipfile.ZipFile(
            draft, "w", zipfile.ZIP_DEFLATED, compresslevel=1, strict_timestamps=False
        ) as zipped:
            zipped.write(copy, DATABASE_FILE)
            zipped.writestr(KEY_FILE, key or settings.SECRET_KEY)
            photo_files.back_up(zipped, None if alone else path.parent)


@contextmanager
def scratch(within: Path | None = None) -> Iterator[Path]:
    """A private folder, by default on the database's own disk."""
    with TemporaryDirectory(suffix=".draft", dir=within or settings.DATA_DIR) as name:
        yield Path(name)


def sweep() -> None:
    """Remove what a process that was killed in mid-copy left behind."""
    with suppress(data_folder.InUse), data_folder.alone_in(settings.DATA_DIR, patience=0):
        for draft in (
            *folder().glob("*.draft"),
            *settings.DATA_DIR.glob("*.draft"),
            *photo_files.folder().glob("*.draft"),
        ):
            if draft.is_dir():
                shutil.rmtree(draft, ignore_errors=True)
            else:
                draft.unlink()


def copy_if_wanted() -> None:
    """One that fails stays owed."""
    global failure
    if (wanted.is_set() or failure) and possible():
        wanted.clear()
        try:
            with gate.passing():
                keep("turn")
        except (OSError, sqlite3.Error) as error:
            before = failure
            failure = Failure(getattr(error, "strerror", None) or str(error), live.is_damage(error))
            if failure != before:
                logger.warning("The backup failed, and the game goes on: %s", error)
        else:
            failure = None


@contextmanager
def after_each_turn() -> Iterator[None]:
    """Copy in the background whenever the writer sets `wanted`, and before leaving if one is still owed."""

    def watch(leaving: threading.Event) -> None:
        rest = 0.0
        while not leaving.wait(0.5 + rest):
            started = time.monotonic()
            copy_if_wanted()
            rest = max(REST * (time.monotonic() - started), RETRY_AFTER if failure else 0)

    try:
        with background.running("backups", watch):
            yield
    finally:
        copy_if_wanted()


def restore(path: Path) -> Path | None:
    """Put a backup in the database's place. Returns where what it replaced is kept."""
    with data_folder.alone_in(settings.DATA_DIR), scratch() as drafts:
        key = unpack(path, copy := drafts / DATABASE_FILE)
        shutil.copyfile(path, source := drafts / "backup.zip")  # Setting aside may drop the original.
        connection.close()
        # Where the key is lost, the backup's is the likeliest to have been that of the present database.
        replaced = set_aside(key if len(settings.SECRET_KEY) < SHORTEST_KEY else "")
        with data_folder.replacing(database()) as draft:
            copy.replace(draft)
            for ending in ("-wal", "-shm"):  # SQLite would replay the old log into the new file.
                Path(f"{database()}{ending}").unlink(missing_ok=True)
        data_folder.write_key(settings.DATA_DIR, key)
        photo_files.restore(source, path.parent, folder())
    return replaced


def adopt_restored_key() -> None:
    """A live restore brings its key inside the database, so that no kill can part them."""
    with live.reading(database()) as found:
        if found.execute("SELECT 1 FROM sqlite_master WHERE name = 'restored_key'").fetchall():
            [(settings.SECRET_KEY,), *_others] = found.execute("SELECT key FROM restored_key").fetchall()
            data_folder.write_key(settings.DATA_DIR, settings.SECRET_KEY)
            found.execute("DROP TABLE restored_key")


def unpack(path: Path, copy: Path, name: str = "") -> str:
    """Write the backup's database to `copy` and return its key, provided that both are sound."""
    damaged = CommandError(
        _("%(path)s is damaged, or is not a backup. Nothing was changed.") % {"path": name or path}
    )
    try:
        with zipfile.ZipFile(path) as zipped, zipped.open(KEY_FILE) as key_file:
            key = key_file.read(1000).decode()
            with zipped.open(DATABASE_FILE) as source, copy.open("wb") as target:
                shutil.copyfileobj(source, target)
        live.check(copy)
        with live.reading(copy) as found:
            applied = set(found.execute("SELECT app, name FROM django_migrations"))
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        ValueError,
        RuntimeError,
        sqlite3.Error,
    ) as error:
        raise damaged from error
    except OSError as error:
        if error.errno == errno.EINVAL:  # With bytes missing, its index points before its start.
            raise damaged from error
        raise
    if len(key) < SHORTEST_KEY:
        raise damaged
    if applied - MigrationLoader(None).disk_migrations.keys():
        raise CommandError(_("This backup comes from a newer Kudurru. Nothing was changed."))
    return key


def set_aside(key: str = "") -> Path | None:
    try:
        if not live.is_empty():
            return keep("replaced", key)
        if Path(f"{database()}-wal").exists():
            raise live.Damaged("Only its log is left.")
        return None
    except sqlite3.DatabaseError:
        # It is too damaged to be read, but an expert may still save something from its bytes.
        kept = folder() / new_name("damaged").removesuffix(".zip")
        kept.mkdir(mode=0o700, parents=True)
        for file in database().parent.glob(f"{database().name}*"):
            shutil.copy(file, kept)
        (kept / KEY_FILE).write_text(key or settings.SECRET_KEY)
        return kept
