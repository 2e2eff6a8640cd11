"""Photos on a real server: while they are sent, and in its backups."""

import os
import select
import shutil
import zipfile
from pathlib import Path

from django.test.client import BOUNDARY, MULTIPART_CONTENT, encode_multipart

from kudurru.hosting.server import THREADS
from tests.support.installation import Browser, Installation
from tests.support.press import picture
from tests.support.restoring import BACKUPS_PAGE, confirmation, photos_in, upload, with_photos


def test_polls_are_answered_while_more_slow_requests_wait_than_there_are_threads(club):
    key = with_photos(club)
    # A download that reads a pipe in place of a photo is slow for as long as this test likes.
    slow = next(path for path in (club.folder / "photos").iterdir() if "small" not in path.name)
    slow.unlink()
    os.mkfifo(slow)
    umpire = Browser(server := club.serve()).sign_in()
    cookies = {"Cookie": "; ".join(f"{name}={value}" for name, value in umpire.cookies.items())}
    download, *uploads = (Browser(server).connection for _ in range(THREADS + 2))
    download.request("GET", f"/c/{key}/bundle.zip", headers=cookies)
    with slow.open("wb"):  # It returns once the server is reading.
        form = {"csrfmiddlewaretoken": umpire.cookies["csrftoken"], "photo": picture()}
        body, headers = encode_multipart(BOUNDARY, form), cookies | {"Content-Type": MULTIPART_CONTENT}
        for each in uploads:
            each.request("POST", f"/c/{key}/board/0/1/photo/", body, headers)
        assert [Browser(server).get(f"/c/{key}/{page}").status for page in ("", "story/")] == [200, 200]
        assert not select.select([each.sock for each in uploads], [], [], 0)[0]
    assert [each.getresponse().status for each in (download, *uploads)] == [200] + [302] * len(uploads)
    assert club.sql("SELECT count(*) FROM gazette_photo") == [(5,)]


def test_backups_share_one_copy_of_each_photo_and_bring_it_back_here_or_elsewhere(club, tmp_path):
    key = with_photos(club)
    photos = photos_in(club.folder / "photos")
    (stick := tmp_path / "stick").mkdir()
    first, second = (Path(club.run("backup", stick).stdout.strip()) for _ in range(2))
    assert photos_in(stick / "kudurru-photos") == photos != {}
    assert not any(name.endswith("jpg") for name in zipfile.ZipFile(second).namelist())

    owner = Browser(club.serve()).sign_in()
    downloaded = owner.post(BACKUPS_PAGE, {"download": ""}, {"Accept-Encoding": ""}).body
    owner.post(f"/c/{key}/delete/", {"name": "Spring day"})
    assert photos_in(club.folder / "photos") == {}
    owner.post(BACKUPS_PAGE, confirmation(upload(owner, downloaded)))
    assert photos_in(club.folder / "photos") == photos

    elsewhere = Installation(tmp_path / "new laptop")
    assert "Photos not found: 4" in elsewhere.run("restore", shutil.copy(first, tmp_path)).stderr
    assert elsewhere.run("restore", first).stderr == ""
    assert photos_in(elsewhere.folder / "photos") == photos
