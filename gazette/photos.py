"""The gazette's photos: two plain JPEG files for each, within a club's quota."""

import hashlib
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO

from django.db.models import Sum
from django.utils.translation import gettext as _

from club.models import Club
from gazette.models import Photo, discard_files
from kudurru.common import pictures
from kudurru.common.files import UnreadableFile
from kudurru.hosting import photo_files

MB = 2**20
PER_ACCOUNT = 4
QUOTA = 500 * MB  # For each club.
LARGE, SMALL = 1600, 800  # The longer side, in pixels.


@contextmanager
def receiving() -> Iterator[list[Photo]]:
    """For photos whose files are written before their rows, outside any lock. Those left unsaved are removed."""
    photos: list[Photo] = []
    try:
        yield photos
    finally:
        discard_files(photos)


def digest_of(file: IO[bytes]) -> str:
    pictures.check_size(file)
    return hashlib.file_digest(file, "sha256").hexdigest()  # type: ignore[arg-type]


def develop(file: IO[bytes]) -> Photo:
    """Write its files, and return it unsaved."""
    digest, image = digest_of(file), pictures.read(file, LARGE)
    photo = Photo(digest=digest, width=image.width, height=image.height, size=0)
    try:
        for path, side in ((photo.large, LARGE), (photo.small, SMALL)):
            image.thumbnail((side, side))
            photo_files.write(path, content := pictures.as_jpeg(image))
            photo.size += len(content)
    except OSError as error:
        discard_files([photo])
        raise UnreadableFile(
            _("The server cannot store it: %(cause)s.") % {"cause": error.strerror}
        ) from error
    return photo


def check_quota(club: Club | None, size: int = 1) -> None:
    """Campaigns that have no club share one quota."""
    used = Photo.objects.filter(article__campaign__club=club).aggregate(used=Sum("size", default=0))["used"]
    if used + size > QUOTA:
        message = _("The club’s %(size)d MB for photos are full. An umpire can delete some.")
        raise UnreadableFile(message % {"size": QUOTA // MB})
