"""A laptop's data folder, and the backups in it."""

import sqlite3
from contextlib import closing

import pytest
from django.db import connection

from kudurru.hosting import backups, data_folder


@pytest.fixture
def laptop(transactional_db, settings, tmp_path):
    """A data folder whose SQLite file the test may replace or ruin."""
    if connection.vendor != "sqlite":
        pytest.skip("A laptop uses SQLite.")
    settings.DATA_DIR = folder = tmp_path / "données"
    settings.SECRET_KEY = data_folder.secret_key(folder)
    connection.ensure_connection()
    with closing(sqlite3.connect(folder / data_folder.DATABASE_FILE)) as copy:
        connection.connection.backup(copy)
    connection.close()
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(connection.settings_dict, "NAME", folder / data_folder.DATABASE_FILE)
        yield folder
        connection.close()


def play_turn(game):
    game.play_until(lambda state, turn=game.state.turn.number: state.turn.number > max(turn, 1))


def occasions():
    return [path.stem.partition("Z-")[2] for path in backups.listed()]


def sql(path, statement):
    with closing(sqlite3.connect(path)) as found, found:
        return found.execute(statement).fetchall()
