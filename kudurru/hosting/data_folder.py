"""The folder that holds an installation's database, key and backups."""

import os
import secrets
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, suppress
from pathlib import Path

import platformdirs
from filelock import ReadWriteLock, Timeout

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
    return _locked(folder / "preparing.lock", shared=False, patience=600)


def using(folder: Path) -> AbstractContextManager[None]:
    """Held by every command while it runs."""
    return _locked(folder / "using.lock", shared=True, patience=60)


def alone_in(folder: Path, patience: int = 1) -> AbstractContextManager[None]:
    return _locked(folder / "using.lock", shared=False, patience=patience)


def launching(folder: Path) -> AbstractContextManager[None]:
    return _locked(folder / "launching.lock", shared=False, patience=600)


def serving(folder: Path) -> AbstractContextManager[None]:
    return _locked(folder / "serving.lock", shared=True, patience=60)


def unserved(folder: Path) -> AbstractContextManager[None]:
    return _locked(folder / "serving.lock", shared=False, patience=0)


@contextmanager
def _locked(path: Path, *, shared: bool, patience: int) -> Iterator[None]:
    path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    lock = ReadWriteLock(path, timeout=patience, is_singleton=False)
    try:
        with lock.read_lock() if shared else lock.write_lock():
            yield
    except Timeout as error:
        raise InUse(path.parent) from error
