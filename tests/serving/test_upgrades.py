"""An upgrade is all or nothing."""

import signal

from tests.support.installation import assert_refused
from tests.support.restoring import NEXT_RELEASE, stored


def test_an_upgrade_that_is_killed_or_fails_changes_nothing_and_the_next_start_makes_it_once(either):
    either.furnish(players=2)
    before, [(name,)] = stored(either), either.sql("SELECT name FROM campaign_campaign")
    for moment in ("CREATE INDEX.*siege", "UPDATE.*besieged", "INSERT.*0003_towers"):
        assert either.run("verify", KILL_AFTER=moment, **NEXT_RELEASE).returncode == -signal.SIGKILL
        assert stored(either) == before
    assert_refused(either.run("verify", STRAY="999", **NEXT_RELEASE), "left as it was", "IntegrityError")
    assert stored(either) == before

    done = either.run("verify", **NEXT_RELEASE)
    assert done.returncode == 0, done.stderr
    assert either.sql("SELECT name FROM campaign_campaign") == [(f"{name}, besieged",)]
    assert either.sql("SELECT towers FROM next_release_siege") == [(2,)]
    assert len(list(either.folder.glob("backups/*-upgrade.zip"))) == 1


def test_a_first_start_that_is_killed_does_not_block_the_next(club):
    killed = club.run("verify", KILL_AFTER="CREATE INDEX.*campaign_", **NEXT_RELEASE)
    assert (killed.returncode, club.sql("SELECT * FROM sqlite_master")) == (-signal.SIGKILL, [])
    assert club.run("verify").returncode == 0


def test_tables_that_a_killed_first_start_made_but_never_noted_are_taken_up(club):
    assert club.run("verify").returncode == 0
    club.sql("DELETE FROM django_migrations WHERE app = 'sessions'")
    assert club.run("verify").returncode == 0
