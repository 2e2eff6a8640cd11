"""Backups and restores are all or nothing, on both databases."""

import json
import sys
import zipfile
from pathlib import Path
from urllib.parse import quote

import pytest

from tests.support.frozen import SECOND_CLUB
from tests.support.installation import Installation, assert_refused
from tests.support.restoring import NEXT_RELEASE, photos_in, stored, with_photos


@pytest.fixture
def hosted(club, cluster):
    club.environment["DATABASE_URL"] = cluster.url
    return club


def back_up(club, *to):
    done = club.run("backup", *to)
    assert done.returncode == 0, done.stderr
    return Path(done.stdout.strip())


def alone_with_a_photo(club, key, stick):
    """Give the installation another campaign, photo and key. Returns what it then holds, and a backup."""
    campaign = with_photos(club)
    club.sql("DELETE FROM gazette_photo WHERE id < (SELECT max(id) FROM gazette_photo)")
    (club.folder / "secret-key").write_text(key)
    [(photo,)] = club.sql("SELECT key FROM gazette_photo")
    campaigns = sorted(key for (key,) in club.sql("SELECT key FROM campaign_campaign"))
    assert campaign in campaigns
    photos = [f"{photo}-small.jpg", f"{photo}.jpg"]
    return {"keys": [key], "campaigns": campaigns, "photos": photos, "drafts": []}, back_up(club, stick)


@pytest.mark.parametrize("mishap", ["kill", "full"])
def test_a_restore_is_whole_or_not_at_all_whenever_it_is_killed_or_the_disk_fills(either, tmp_path, mishap):
    wholes, backups = zip(
        *(alone_with_a_photo(either, letter * 50, tmp_path) for letter in "ab"), strict=True
    )
    done = either.run(mishap, *backups, program=[sys.executable, "-m", "tests.serving.mishaps"])
    *tries, last = map(json.loads, done.stdout.splitlines())
    assert last["said"] == "restored in peace", done.stderr
    for each in (*tries, last):
        assert each["after"] in wholes, each
        if each["said"]:
            truth = "nothing was changed" if each["after"] == each["before"] else "restored"
            assert (truth in each["said"], "Traceback" in each["said"]) == (True, False), each["said"]
    assert {each["after"] == each["before"] for each in tries} == {True, False}


def test_a_backup_that_cannot_be_written_leaves_the_earlier_ones_as_they_were(either):
    either.furnish(players=2)
    before = {(earlier := back_up(either)): earlier.read_bytes()}
    little_room = ["sh", "-c", 'ulimit -f 80; exec "$@"', "sh", *either.program]
    assert_refused(either.run("backup", program=little_room), "Cannot write")
    assert {path: path.read_bytes() for path in earlier.parent.iterdir()} == before


def test_missing_photos_are_brought_back_or_reported_and_stray_files_are_swept(club):
    with_photos(club)
    photos = photos_in(folder := club.folder / "photos")
    lost, mended = [name for name in photos if "small" in name][:2]
    for path in (folder / lost, folder / mended, club.folder / "backups/kudurru-photos" / lost):
        path.unlink()
    (folder / "stray.jpg").touch()
    assert_refused(club.run("verify"), "files are missing: 2", "verify --repair")
    assert "files are missing: 1" in club.serve().output
    assert photos_in(folder) == {name: photo for name, photo in photos.items() if name != lost}


def test_postgresql_is_backed_up_by_itself_and_goes_back_to_before_an_upgrade(hosted):
    with_photos(hosted)
    assert len(list(hosted.folder.glob("backups/*-change.zip"))) == 1
    before = stored(hosted)
    assert hosted.run("verify", **NEXT_RELEASE).returncode == 0
    assert_refused(hosted.run("verify"), "newer Kudurru")
    assert hosted.run("restore", *hosted.folder.glob("backups/*-upgrade.zip")).returncode == 0
    assert hosted.run("verify").returncode == 0
    assert stored(hosted) == before


@pytest.mark.parametrize("apart", [False, True], ids=["in the address", "in PGPASSWORD"])
def test_postgresql_is_backed_up_and_restored_by_a_plain_role_with_a_password(hosted, cluster, apart):
    password = "l'été @ Ur: 100%"
    hosted.sql(f"CREATE ROLE club LOGIN PASSWORD $${password}$$")
    hosted.sql("GRANT CREATE ON SCHEMA public TO club")
    (cluster.folder / "data/pg_hba.conf").write_text("local all all scram-sha-256")
    cluster.run("pg_ctl", "reload")
    hosted.environment["DATABASE_URL"] = cluster.url.replace("kudurru@", f"club:{quote(password)}@")
    with_photos(hosted)
    before = stored(hosted)
    elsewhere = (
        {"DATABASE_URL": cluster.url.replace("kudurru@", "club@"), "PGPASSWORD": password} if apart else {}
    )
    assert hosted.run("verify", **NEXT_RELEASE, **elsewhere).returncode == 0
    done = hosted.run("restore", *hosted.folder.glob("backups/*-upgrade.zip"), **elsewhere)
    assert done.returncode == 0, done.stderr
    assert hosted.run("verify").returncode == 0
    assert stored(hosted) == before


def test_postgresql_is_not_upgraded_without_a_backup(hosted, tmp_path):
    hosted.furnish(0)
    before = stored(hosted)
    done = hosted.run("verify", PATH=str(tmp_path), **NEXT_RELEASE)
    assert_refused(done, "not upgraded", "pg_dump is not installed")
    assert stored(hosted) == before


def test_postgresql_keeps_everything_when_a_restore_is_refused(hosted, tmp_path):
    hosted.furnish(players=2)
    backup = back_up(hosted)
    hosted.sql("UPDATE campaign_campaign SET name = 'Played since'")
    hosted.sql(
        "CREATE FUNCTION fail() RETURNS event_trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'"
    )
    before = stored(hosted)

    with zipfile.ZipFile(backup) as whole, zipfile.ZipFile(cut := tmp_path / "cut.zip", "w") as zipped:
        zipped.writestr("kudurru.dump", whole.read("kudurru.dump")[:-3000])
        zipped.writestr("secret-key", whole.read("secret-key"))
    assert_refused(hosted.run("restore", cut), "is damaged")
    assert_refused(hosted.run("restore", SECOND_CLUB / "backup.zip"), "of a SQLite database")
    with Installation(tmp_path / "other machine", DATABASE_URL=hosted.environment["DATABASE_URL"]) as other:
        other.serve()
        assert_refused(hosted.run("restore", backup), "Stop it first")
    # By then, the old tables have been dropped and the new ones filled.
    hosted.sql(
        "CREATE EVENT TRIGGER fail ON ddl_command_end WHEN TAG IN ('CREATE INDEX') EXECUTE FUNCTION fail()"
    )
    assert_refused(hosted.run("restore", backup), "nothing was changed", "disk_full")
    assert stored(hosted) == before


def test_a_key_with_accents_is_restored_whatever_the_locale(club):
    key = "Noël à Babylone, une clé de plus de trente-deux signes"
    club.furnish(0)
    backup = club.run("backup", KUDURRU_SECRET_KEY=key).stdout.strip()
    done = club.run("restore", Path(backup).name, LC_ALL="C", PYTHONUTF8="0")
    assert (done.returncode, (club.folder / "secret-key").read_bytes()) == (0, key.encode()), done.stderr
