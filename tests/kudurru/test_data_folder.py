import errno
import os
import sqlite3
from contextlib import closing

import pytest

from kudurru.hosting import data_folder


def test_commands_share_a_folder_on_a_stick_that_has_no_owners_and_no_hard_links(tmp_path, monkeypatch):
    def link(*paths, **options):
        raise OSError(errno.EPERM, "Operation not permitted")

    tmp_path.chmod(0o777)
    monkeypatch.setattr(os, "link", link)
    with (
        data_folder.using(tmp_path),
        data_folder.using(tmp_path),
        pytest.raises(data_folder.InUse),
        data_folder.alone_in(tmp_path, patience=0),
    ):
        pass
    with data_folder.alone_in(tmp_path, patience=0):
        pass


def test_an_earlier_release_is_seen_at_work_in_the_folder(tmp_path):
    with closing(sqlite3.connect(tmp_path / "using.lock", isolation_level=None)) as earlier:
        earlier.executescript("PRAGMA journal_mode=OFF; BEGIN DEFERRED; SELECT * FROM sqlite_master")
        with pytest.raises(data_folder.InUse), data_folder.alone_in(tmp_path, patience=0):
            pass
