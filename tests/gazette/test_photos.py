"""What is kept of a photo, what is refused, and who sees it."""

import io

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from PIL import ExifTags, Image

from club import people
from gazette import photos
from gazette.models import Article, Photo
from kudurru.common import pictures
from tests.support.press import fetch, files_match_rows, judge, picture, publish, read, tell

pytestmark = pytest.mark.usefixtures("own_folder")


@pytest.mark.parametrize("kind", ["JPEG", "HEIF", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_reduced_and_stripped(kind):
    exif = Image.Exif()
    exif[ExifTags.Base.Orientation], exif[ExifTags.Base.Artist] = 6, "secret"
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSMapDatum] = "secret"
    sent = picture(size=(2000, 200), kind=kind, exif=exif.tobytes(), comment=b"secret", xmp=b"<x>secret</x>")
    assert b"secret" in sent.read()
    photo = Photo.develop(sent)
    for path, size in ((photo.large, (160, 1600)), (photo.small, (80, 800))):
        assert b"secret" not in path.read_bytes()
        with Image.open(path) as image:
            assert (image.size, dict(image.getexif())) == (size, {})


@pytest.mark.parametrize(
    ("sent", "why"),
    [
        (lambda: SimpleUploadedFile("huge.jpg", bytes(pictures.MOST_BYTES + 1)), "larger than 60 MB"),
        (lambda: picture("black", (1, 70_000), "PNG", "1"), "more than 65535 pixels long"),
        (lambda: SimpleUploadedFile("drawing.jpg", b"<svg onload='alert(1)'/>"), "is not a JPEG"),
        (lambda: SimpleUploadedFile("half.jpg", picture(size=(900, 900)).read()[:2000]), "is damaged"),
        (lambda: SimpleUploadedFile("half.heic", picture(kind="HEIF").read()[:-20]), "is damaged"),
        (lambda: SimpleUploadedFile("empty.jpg", b""), "is damaged"),
    ],
)
@pytest.mark.sqlite_is_enough
def test_a_refused_photo_is_named_and_costs_neither_the_text_nor_the_others(played, sent, why):
    response = tell(played, "We charged.", file := sent(), picture("blue"))
    assert response.status_code == 422
    for words in (why, file.name, "We charged.</textarea>"):
        assert words in response.text
    assert Photo.objects.get().article.text == "We charged."


@pytest.mark.django_db(transaction=True)
def test_a_side_has_four_photos_and_a_club_its_quota(played, monkeypatch):
    colours = ["red", "green", "blue", "black", "white"]
    assert "room for 4 photos" in tell(played, "", *map(picture, colours)).text
    swap = {"remove": Photo.objects.first().key}
    assert tell(played, "", picture("white"), data=swap).status_code == 302
    monkeypatch.setattr(photos, "QUOTA", sum(photo.size for photo in Photo.objects.all()) + 10)
    assert "are full" in tell(played, "Mine.", picture(), player=2, opponent=1).text
    assert Photo.objects.count() == 4
    photo = Photo.objects.first()
    for verdict, left in (("delete", 4), ("hide", 4), ("delete", 3)):
        judge(played, verdict, photo.article, photo.key)
        assert Photo.objects.count() == left
    assert files_match_rows()


def test_only_the_club_sees_a_photo_until_its_issue_is_published(played, django_user_model):
    tell(played, "", picture())
    played.post(played.client(), "board/0/0/photo/", {"photo": picture("green")})
    member, outsider = Client(), Client()
    member.force_login(user := django_user_model.objects.create_user("member"))
    people.enrol(user, played.campaign.club)
    outsider.force_login(django_user_model.objects.create_user("outsider"))

    def seen_by(client):
        pages = "".join(client.get(played.url(page)).text for page in ("story/", "board/0/0/"))
        shown = [photo.key in pages for photo in Photo.objects.all()]
        assert shown == [bool(fetch(played, photo, client)) for photo in Photo.objects.all()]
        return shown

    def in_the_files():
        return {
            played.client().get(played.url(page)).text.count("data:image")
            for page in ("story.html", "story.html?turn=1")
        }

    assert seen_by(member) == seen_by(played.client(3)) == [True, True]
    assert (seen_by(outsider), seen_by(Client()), in_the_files()) == ([False, False], [False, False], {0})
    publish(played)
    tell(played, "", picture("blue"))
    assert (seen_by(Client()), in_the_files()) == ([True, True, False], {2})
    judge(played, "hide", Article.objects.first(), Photo.objects.first().key)
    assert (seen_by(member), in_the_files()) == ([False, True, True], {1})
    played.post(played.client(), "story/publish/", {"withdraw": "", "photo": Photo.objects.all()[1].key})
    assert seen_by(Client()) == [False] * 3


def test_a_browser_keeps_a_photo_only_while_it_may_see_it(played):
    tell(played, "", picture())
    phone, photo = played.client(2), Photo.objects.get()
    address = played.url(f"photos/{photo.key}-small.jpg")
    first = phone.get(address, headers={"Accept-Encoding": "gzip"})
    assert Image.open(io.BytesIO(first.getvalue())).size == (60, 40)
    assert phone.get(address, headers={"If-None-Match": first["ETag"]}).status_code == 304
    judge(played, "hide", photo.article)
    assert phone.get(address, headers={"If-None-Match": first["ETag"]}).status_code == 404


def test_an_issues_file_holds_no_address_and_bears_a_lost_photo(played):
    tell(played, "We charged.", picture(), picture("blue"))
    publish(played)
    Photo.objects.first().small.unlink()
    text = played.client().get(played.url("story.html?turn=1")).text
    assert (played.campaign.key in text, "<form" in text, text.count("<img")) == (False, False, 1)
    assert "We charged." in read(played, "story.html")
