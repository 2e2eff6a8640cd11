"""The database as a whole: whether it can be trusted, and reading it when its disk is full."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection, transaction

UPGRADE_LOCK = int.from_bytes(b"kudurru")  # On PostgreSQL. A restore takes it too.


class Damaged(sqlite3.DatabaseError):
    sqlite_errorname = "SQLITE_CORRUPT"


def is_damage(error: BaseException | None) -> bool:
    """Django wraps SQLite's errors in its own."""
    names = (getattr(found, "sqlite_errorname", "") for found in (error, error and error.__cause__))
    return any(name.startswith(("SQLITE_CORRUPT", "SQLITE_NOTADB")) for name in names)


def path() -> Path:
    return Path(connection.settings_dict["NAME"])


def is_empty() -> bool:
    if connection.vendor != "sqlite":
        return not connection.introspection.table_names()
    # Opening a file that is missing would make it, and opening one of no length would discard its log.
    if not path().exists() or not path().stat().st_size:
        return True
    with reading(path()) as found:
        return not found.execute("SELECT 1 FROM sqlite_master").fetchall()


def check(file: Path) -> None:
    """SQLite by itself notices a ruined page only when a query happens to need it."""
    with reading(file) as found:
        [verdict] = found.execute("PRAGMA integrity_check(1)").fetchone()
    if verdict != "ok":
        raise Damaged(verdict.splitlines()[-1])


@contextmanager
def reading(file: Path) -> Iterator[sqlite3.Connection]:
    mode = locking_mode(file)
    with closing(sqlite3.connect(file, timeout=30)) as found:
        found.execute(mode)
        yield found


def read_despite_a_full_disk() -> None:
    """The same for Django's connection, which must not be open yet."""
    if connection.vendor == "sqlite" and path().exists() and path().stat().st_size:
        options = connection.settings_dict["OPTIONS"]
        options["init_command"] = f"{locking_mode(path())}; {options['init_command']}"


def locking_mode(file: Path) -> str:
    """The first reader makes a file to share with others. With no room for it, he can still read alone."""
    try:
        with closing(sqlite3.connect(file, timeout=30)) as probe:
            probe.execute("PRAGMA schema_version")
    except sqlite3.OperationalError as error:
        if not error.sqlite_errorname.startswith("SQLITE_IOERR_SHM"):
            raise
        return "PRAGMA locking_mode=EXCLUSIVE"
    return "PRAGMA locking_mode=NORMAL"


@contextmanager
def one_at_a_time(job: bytes) -> Iterator[None]:
    """A transaction that waits for others of the same job, named in up to 7 bytes. On SQLite, they all wait."""
    with transaction.atomic():
        if connection.vendor == "postgresql":
            with connection.cursor() as cursor:
                cursor.execute("SELECT pg_advisory_xact_lock(%s)", [int.from_bytes(job)])
        yield
