"""Backups of each kind that a release has made. Those in `backups-3` are of the second club."""

import shutil
import subprocess

from tests.support.frozen import ARCHIVES, KEY, SECOND_CLUB, Reopened, as_it_was, load, needs_signals
from tests.support.installation import Installation

pytestmark = needs_signals


def restored(installation, backup, vendor):
    done = installation.run("restore", backup)
    assert (done.returncode, done.stderr) == (0, "")
    club = Reopened(installation, as_it_was(vendor))
    club.assert_the_photos_are_whole()
    club.assert_verified()
    return club


def test_a_dump_that_was_made_by_hand_is_restored_whole(cluster, tmp_path, request):
    shutil.copytree(SECOND_CLUB / "postgresql-photos", tmp_path / "photos")
    with Installation(tmp_path / "data", KUDURRU_SECRET_KEY=KEY) as installation:
        load(SECOND_CLUB / "postgresql.sql", installation, request)
        subprocess.run(["pg_dump", "-Fc", "-f", tmp_path / "kudurru.dump", cluster.url], check=True)
        installation.sql("DROP SCHEMA public CASCADE; CREATE SCHEMA public")
        restored(
            installation, tmp_path / "kudurru.dump", "postgresql"
        ).assert_the_bids_and_sheets_are_played()


def test_a_backup_of_postgresql_is_restored_whole(cluster, tmp_path):
    shutil.copytree(SECOND_CLUB / "postgresql-photos", tmp_path / "kudurru-photos")
    backup = shutil.copy(ARCHIVES / "backups-3/postgresql.zip", tmp_path)
    with Installation(tmp_path / "data", DATABASE_URL=cluster.url) as installation:
        club = restored(installation, backup, "postgresql")
        club.assert_the_bids_and_sheets_are_played()
        club.assert_the_cards_and_links_work()


def test_a_backup_of_the_third_schema_is_restored_whole(tmp_path):
    shutil.copytree(SECOND_CLUB / "kudurru-photos", tmp_path / "kudurru-photos")
    backup = shutil.copy(ARCHIVES / "backups-3/sqlite.zip", tmp_path)
    with Installation(tmp_path / "data") as installation:
        club = restored(installation, backup, "sqlite")
        club.assert_each_browser_reaches_the_same()
        club.assert_the_bids_and_sheets_are_played()


def test_a_download_without_secrets_asks_for_them_again_and_its_browsers_stay_signed_in(tmp_path):
    with Installation(tmp_path) as installation:
        club = restored(installation, ARCHIVES / "backups-3/downloaded.zip", "sqlite")
        club.assert_each_browser_reaches_the_same()
        anne = club.browser("Anne")
        assert "Make your sealed bids" in anne.get(club.url("day")).text
        sheet = anne.get(club.url("orders", "orders/")).text
        assert ("file_orders" in sheet, "You bid 6" in sheet) == (True, False)
        assert installation.sql("SELECT DISTINCT envelopes, seed = '' FROM campaign_vault") == [("{}", 0)]
