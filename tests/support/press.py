"""Photos made to order, and the gazette's forms filled in a line."""

import io
import re
from html import unescape

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.test import Client
from django.utils.html import strip_tags
from PIL import Image
from pillow_heif import register_heif_opener

from gazette.models import Photo
from kudurru.hosting import photo_files
from tests.support.games import StoredGame

register_heif_opener()


def picture(colour="red", size=(60, 40), kind="JPEG", mode="RGB", **options):
    Image.new(mode, size, colour).save(content := io.BytesIO(), kind, **options)
    return SimpleUploadedFile(f"{colour}.{kind.lower()}", content.getvalue())


def form_page(player=1, opponent=2, turn=1):
    return f"story/{turn}/{player}/against/{opponent}/"


def seen(played, client, **side):
    return re.search(r'name="seen" value="(\w+)"', client.get(played.url(form_page(**side))).text)[1]


def tell(played, text="We charged.", *files, client=None, data=(), **side):
    client = client or played.client(side.get("player", 1))
    sent = {"text": text, "photos": files, **dict(data)}
    sent["seen"] = sent.get("seen") or seen(played, client, **side)
    return played.post(client, form_page(**side), sent)


def read(played, page="story/", client=None, language="en"):
    """The words of a page's issues."""
    text = (client or Client()).get(played.url(page), headers={"Accept-Language": language}).text
    return " ".join(unescape(strip_tags(text[text.index("<article") : text.rindex("</article>")])).split())


def judge(played, verdict, article, photo=""):
    played.post(
        played.client(), "story/moderate/", {"verdict": verdict, "article": article.pk, "photo": photo}
    )


def publish(played):
    desk = played.client()
    form = re.search(r'<form class="notice publishing.*?</form>', desk.get(played.url("story/")).text, re.S)[
        0
    ]
    played.post(desk, "story/publish/", {"photo": re.findall(r'name="photo" value="(\w+)"', form)})


def fetch(played, photo, client=None):
    """Its bytes, or None if it is refused."""
    response = (client or Client()).get(played.url(f"photos/{photo.key}.jpg"))
    return response.getvalue() if response.status_code == 200 else None


def files_match_rows():
    wanted = {path.name for photo in Photo.objects.all() for path in (photo.large, photo.small)}
    return photo_files.names_in(photo_files.folder()) == wanted


NAMES = ["Anne", "Bruno", "Élodie", "Les Hittites"]


@pytest.fixture
def own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def played(umpire):
    """Anne attacks Bruno, and Élodie the Hittites."""
    return StoredGame(umpire, names=NAMES).to_battles()
