import sqlite3
from contextlib import closing

import pytest
from django.core.management import CommandError
from django.db import connection

from kudurru.hosting import backups, database, upgrades
from tests.support.games import StoredGame
from tests.support.people import command

PAGE = 4096


def test_any_page_zeroed_is_noticed_unless_all_that_it_held_can_be_worked_out_again(laptop, umpire, tmp_path):
    StoredGame(umpire, 3, table_dice=False).play_until(lambda state: state.turn.number == 2)
    connection.close()
    whole, copy = database.path().read_bytes(), tmp_path / "copy"

    def held():
        with closing(sqlite3.connect(copy)) as found:
            for table in ("campaign_campaign", "campaign_checkpoint"):
                found.execute(f"UPDATE {table} SET position = ''")
            return list(found.iterdump())

    copy.write_bytes(whole)
    expected, noticed = held(), 0
    for start in range(0, len(whole), PAGE):
        copy.write_bytes(whole[:start] + bytes(PAGE) + whole[start + PAGE :])
        try:
            database.check(copy)
        except sqlite3.DatabaseError as error:
            assert database.is_damage(error)  # noqa: PT017
            noticed += 1
        else:
            assert held() == expected
    assert noticed > 50


@pytest.mark.parametrize("loss", ["emptied", "deleted", "without tables"])
def test_a_lost_database_beside_backups_is_no_new_installation(laptop, umpire, loss):
    backup = backups.keep("turn")
    connection.close()
    database.path().unlink()
    if loss != "deleted":
        database.path().touch()
    if loss == "without tables":
        connection.ensure_connection()
    for attempt in (upgrades.upgrade, upgrades.upgrade, lambda: command("backup")):
        with pytest.raises(CommandError, match="empty or missing, but it has backups"):
            attempt()
    assert backups.listed() == [backup]
    command("restore", backup)
    upgrades.upgrade()
    umpire.refresh_from_db()


def test_a_move_is_flushed_past_the_drives_cache(laptop):
    with connection.cursor() as cursor:
        assert cursor.execute("PRAGMA fullfsync").fetchall() == [(1,)]
