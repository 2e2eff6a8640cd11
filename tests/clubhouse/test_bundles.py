"""A campaign's zip, out and in."""

import io
import json
import zipfile

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.core.management import CommandError, call_command

from campaign.formats import archives
from campaign.models import Campaign
from clubhouse import bundles
from gazette import photos
from gazette.articles import fingerprint
from gazette.models import Article, Photo
from kudurru.common.files import UnreadableFile
from tests.support.frozen import ARCHIVES
from tests.support.press import files_match_rows, form_page, judge, picture, publish, read, tell

pytestmark = pytest.mark.usefixtures("own_folder")

FROZEN = ARCHIVES / "bundle-1.zip"


def contents(campaign):
    fields = [*bundles.PLAIN_FIELDS, "photos__hidden", "photos__published", "photos__width"]
    return list(campaign.articles.order_by("pk", "photos").values_list(*fields))


def rezipped(change=lambda name, content: content, folder=""):
    with zipfile.ZipFile(FROZEN) as source, zipfile.ZipFile(result := io.BytesIO(), "w") as target:
        for name in source.namelist():
            if (content := change(name, source.read(name))) is not None:
                target.writestr(folder + name, content)
    return result.getvalue()


def upload(client, umpire, content):
    client.force_login(umpire)
    return client.post("/campaigns/upload/", {"token": "once", "file": SimpleUploadedFile("x.zip", content)})


def test_a_bundle_carries_what_the_plain_archive_leaves_out(played, tmp_path):
    plain = archives.export(played.fight(1, 3).campaign)
    tell(played, "Nous avons chargé.", picture())
    publish(played)
    tell(played, "We fled.", picture("blue"), picture("green"), player=2, opponent=1)
    judge(played, "hide", Article.objects.last(), Photo.objects.last().key)
    played.post(played.client(), "story/announce/", {"text": "Lunch at noon."})
    played.post(played.client(), "board/0/0/photo/", {"photo": picture("tan")})
    assert archives.export(played.campaign) == plain
    call_command("export", played.campaign.key, "--bundle", path := tmp_path / "bundle.zip")
    with pytest.raises(CommandError, match="exists already"):
        call_command("export", played.campaign.key, "--bundle", path)
    downloaded = zipfile.ZipFile(io.BytesIO(played.client().get(played.url("bundle.zip")).getvalue()))
    assert downloaded.namelist() == zipfile.ZipFile(path).namelist()
    call_command("import", path)
    original, text = played.campaign, read(played)
    played.campaign = Campaign.objects.latest("pk")
    assert contents(played.campaign) == contents(original)
    assert read(played) == text


def test_after_an_import_a_player_may_rewrite_his_account_and_the_umpire_may_not(played, tmp_path):
    tell(played, "We charged.")
    call_command("export", played.campaign.key, "--bundle", path := tmp_path / "bundle.zip")
    played.campaign.delete()
    call_command("import", path, "--umpire", "umpire")
    played.campaign = Campaign.objects.get()
    forged = {"text": "Forged.", "seen": fingerprint("We charged.")}
    assert played.post(played.client(), form_page(), forged).status_code == 403
    assert form_page() not in played.client().get(played.url("story/")).text
    tell(played, "We charged twice.")
    assert Article.objects.get().text == "We charged twice."


@pytest.mark.django_db(transaction=True)
def test_the_frozen_bundle_opens_once_even_when_zipped_again_in_a_folder(client, umpire):
    assert [upload(client, umpire, rezipped(folder="spring/")).status_code for _ in range(2)] == [302, 302]
    page = client.get(f"{Campaign.objects.get().get_absolute_url()}story/").text
    for words in ("Nous avons chargé.", "We fled.", "Lunch at noon."):
        assert words in page
    marks = [(True, False), (False, False), (False, True), (False, False)]
    assert list(Photo.objects.values_list("published", "hidden")) == marks
    assert files_match_rows()


@pytest.mark.sqlite_is_enough
@pytest.mark.parametrize(
    ("content", "why"),
    [
        (lambda: FROZEN.read_bytes()[:-40], "is damaged"),
        (
            lambda: rezipped(lambda name, data: None if name == "gazette.json" else data),
            "not a Kudurru bundle",
        ),
        (lambda: rezipped(lambda name, data: None if name.endswith("jpg") else data), "lacks its file"),
        (lambda: rezipped(lambda name, data: b"<svg/>" if name.endswith("jpg") else data), "cannot be read"),
        (lambda: rezipped(lambda name, data: data.replace(b"bundle/1", b"bundle/2")), "newer Kudurru"),
        (lambda: rezipped(lambda name, data: data.replace(b'"player": 1', b'"player": -1')), "is damaged"),
        (lambda: rezipped(lambda name, data: data.replace(b"Spring", b"Summer")), "edited or damaged"),
    ],
)
def test_a_bad_bundle_is_refused_with_its_cause(client, umpire, content, why):
    assert why in upload(client, umpire, content()).text
    assert not Campaign.objects.exists()


@pytest.mark.django_db(transaction=True)
def test_a_bundle_past_a_limit_leaves_nothing_behind(client, umpire, monkeypatch):
    with FROZEN.open("rb") as file, pytest.raises(UnreadableFile, match="holds more than"):
        bundles.opening(file, FROZEN.stat().st_size).__enter__()  # It is larger once unzipped.
    monkeypatch.setattr(photos, "QUOTA", 100)
    assert "are full" in upload(client, umpire, FROZEN.read_bytes()).text
    assert not Campaign.objects.exists()
    assert files_match_rows()


@pytest.mark.parametrize(("size", "times"), [((9000, 9000), 2), ((1, 1), 200)])
def test_a_small_bundle_cannot_ask_for_hours_of_decoding(client, umpire, size, times):
    def change(name, content):
        if name == "gazette.json":
            gazette = json.loads(content)
            return json.dumps(gazette | {"articles": gazette["articles"] * times})
        return picture("black", size, "PNG", "1").read() if name.endswith("jpg") else content

    assert "far more photos" in upload(client, umpire, rezipped(change)).text
