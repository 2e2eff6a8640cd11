"""The folder that holds an installation's database, key and backups."""

import os
import secrets
import sqlite3
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path

import platformdirs

KEY_FILE = "secret-key"
DATABASE_FILE = "kudurru.sqlite3"


class InUse(OSError):
    """Another process holds the folder."""


def locate() -> Path:
    named = os.environ.get("KUDURRU_DATA_DIR")
    if named:
        return Path(named).expanduser().resolve()
    usual = platformdirs.user_data_path("kudurru", False)
    return on_windows(Path.home() / "Kudurru-data", usual) if sys.platform == "win32" else usual


def on_windows(safe: Path, earlier: Path) -> Path:
    """The Store's Python diverts what it makes under AppData to a folder that is deleted along with it.

    So new data goes elsewhere, and what that Python holds is moved there. What another stored stays put.
    """
    diverted = earlier.parent.glob(
        f"Packages/PythonSoftwareFoundation.Python.*/LocalCache/Local/{earlier.name}"
    )
    used = [folder for folder in (*diverted, earlier) if (folder / KEY_FILE).exists()]
    if safe.exists() or not used:
        return safe
    # That Python sees its own folder under both names, so a tie goes to the diverted one.
    latest = max(used, key=last_played)
    if latest != earlier:
        with suppress(OSError):  # An older Kudurru has it open. The next start tries again.
            latest.rename(safe)
    return safe if safe.exists() else latest


def last_played(folder: Path) -> float:
    return max((file.stat().st_mtime for file in folder.glob(f"{DATABASE_FILE}*")), default=0)


def secret_key(folder: Path) -> str:
    """Read the installation's key, making the folder and the key on a first start."""
    path = folder / KEY_FILE
    if not path.exists():
        with preparing(folder):
            if not path.exists():
                write_key(folder, secrets.token_urlsafe(50))
    return path.read_text(encoding="utf-8", errors="replace").strip()


def write_key(folder: Path, key: str) -> None:
    with replacing(folder / KEY_FILE) as draft:
        draft.write_text(key, encoding="utf-8")


@contextmanager
def replacing(path: Path) -> Iterator[Path]:
    """A private draft that takes the place of `path` once it is on the disk, so that no crash leaves half a file."""
    draft = path.with_name(f"{path.name}.{secrets.token_hex(4)}.draft")
    try:
        draft.touch(mode=0o600)
        yield draft
        with draft.open("r+b") as file:
            flush(file.fileno())
        draft.replace(path)
        flush_names(path.parent)
    finally:
        draft.unlink(missing_ok=True)


def flush(descriptor: int) -> None:
    os.fsync(descriptor)
    if sys.platform == "darwin":  # There, fsync stops at the drive's own cache.
        import fcntl

        with suppress(OSError):  # A network share cannot do more.
            fcntl.fcntl(descriptor, fcntl.F_FULLFSYNC)


def flush_names(folder: Path) -> None:
    with suppress(OSError):  # Windows cannot open a folder.
        descriptor = os.open(folder, os.O_RDONLY)
        try:
            flush(descriptor)
        finally:
            os.close(descriptor)


def preparing(folder: Path) -> AbstractContextManager[None]:
    """Processes that start together take turns at making the key, the tables and the static files."""
    return _locked(folder / "preparing.lock", "EXCLUSIVE", patience=600)


def using(folder: Path) -> AbstractContextManager[None]:
    """Held by every command while it runs."""
    return _locked(folder / "using.lock", "DEFERRED", patience=60)


def alone_in(folder: Path, patience: int = 1) -> AbstractContextManager[None]:
    return _locked(folder / "using.lock", "EXCLUSIVE", patience)


def launching(folder: Path) -> AbstractContextManager[None]:
    return _locked(folder / "launching.lock", "EXCLUSIVE", patience=600)


def serving(folder: Path) -> AbstractContextManager[None]:
    return _locked(folder / "serving.lock", "DEFERRED", patience=60)


def unserved(folder: Path) -> AbstractContextManager[None]:
    return _locked(folder / "serving.lock", "EXCLUSIVE", patience=0)


@contextmanager
def _locked(path: Path, mode: str, patience: int) -> Iterator[None]:
    # SQLite's file locks can be shared, work on Windows too, and end with a process that is killed.
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    with closing(sqlite3.connect(path, timeout=patience, isolation_level=None)) as lock:
        try:
            lock.executescript(f"PRAGMA journal_mode=OFF; BEGIN {mode}; SELECT * FROM sqlite_master")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorcode == sqlite3.SQLITE_BUSY:
                raise InUse(path.parent) from error
            raise
        yield
