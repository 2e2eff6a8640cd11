"""Copying a SQLite database into a file, and putting such a copy back."""

import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

from django.db import connection

from kudurru.hosting import data_folder, database

NAME = "SQLite"
FILE = data_folder.DATABASE_FILE


def take(copy: Path) -> None:
    with database.reading(database.path()) as source:
        # One consistent reading, which holds up no writer and leaves out all that was deleted.
        source.execute("VACUUM INTO CAST(? AS TEXT)", [os.fsencode(copy)])


def check(copy: Path) -> None:
    database.check(copy)


def rows(copy: Path, table: str, *columns: str) -> set[tuple[str, ...]]:
    """Empty if the copy has no such table."""
    with database.reading(copy) as found:
        if not found.execute("SELECT 1 FROM sqlite_master WHERE name = ?", [table]).fetchall():
            return set()
        return set(found.execute(f"SELECT {', '.join(columns)} FROM {table}"))


def put_back(copy: Path, key: str, *, over_ruins: bool = False) -> None:
    """By one transaction, unless the present file is too far gone to make one."""
    with closing(sqlite3.connect(copy)) as source:
        source.executescript("DROP TABLE IF EXISTS restored_key; CREATE TABLE restored_key (key)")
        with source:
            source.execute("INSERT INTO restored_key VALUES (?)", [key])
        if not over_ruins:
            with closing(sqlite3.connect(database.path(), timeout=30)) as target:
                target.executescript("PRAGMA fullfsync=ON; PRAGMA synchronous=FULL")
                source.backup(target)
            return
    connection.close()
    with data_folder.replacing(database.path()) as draft:
        copy.chmod(0o600)
        copy.replace(draft)
        for ending in ("-wal", "-shm"):  # SQLite would replay the old log into the new file.
            Path(f"{database.path()}{ending}").unlink(missing_ok=True)


def keep_ruins(folder: Path) -> None:
    for file in database.path().parent.glob(f"{database.path().name}*"):
        shutil.copy(file, folder)
