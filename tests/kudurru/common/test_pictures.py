"""Pictures as cameras and editors really write them. `benchmarks/photos.py` measures their memory."""

import io
import struct
import subprocess
import sys
from random import Random

import pytest
from django.conf import settings
from PIL import ExifTags, Image, ImageOps

from kudurru.common import pictures
from kudurru.common.files import UnreadableFile


def saved(image, kind, **options):
    image.save(file := io.BytesIO(), kind, **options)
    return file


def exif_with(tag, kind, count, value):
    """Sideways, beside a tag of any type."""
    tags = struct.pack("<HHI4sHHII", tag, kind, count, value, ExifTags.Base.Orientation, 3, 1, 6)
    return b"Exif\0\0II*\0" + struct.pack("<IH", 8, 2) + tags + bytes(4)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
@pytest.mark.parametrize(
    "tag", [(ExifTags.Base.XResolution, 2, 3, b"72"), (ExifTags.Base.Make, 11, 1, b"\0\0\x80?")], ids=str
)
def test_a_mistyped_tag_does_not_stop_a_photo_from_standing_up(kind, tag):
    assert pictures.read(saved(Image.new("RGB", (60, 40)), kind, exif=exif_with(*tag)), 100).size == (40, 60)


@pytest.mark.parametrize("orientation", range(10))
def test_each_orientation_is_followed(orientation):
    image, exif = Image.frombytes("RGB", (3, 2), bytes(range(18))), Image.Exif()
    exif[ExifTags.Base.Orientation] = orientation
    file = saved(image, "PNG", exif=exif)
    assert pictures.read(file, 100).tobytes() == ImageOps.exif_transpose(Image.open(file)).tobytes()


def test_a_phones_fifty_megapixels_are_read():
    assert pictures.read(saved(Image.new("L", (8160, 6144)), "JPEG"), 1600).size == (1600, 1205)


@pytest.mark.parametrize("size", [(40, 30), (4000, 30)])
def test_sixteen_bit_grey_keeps_its_shade(size):
    image = pictures.read(saved(Image.new("I;16", size, 100 * 257), "PNG"), 1600)
    assert image.getpixel((5, 5)) == (100, 100, 100)


@pytest.mark.parametrize(("transparent", "shade"), [(100, 100), (100 * 257, 255)])
def test_sixteen_bit_grey_is_white_only_where_it_is_transparent(transparent, shade):
    file = saved(Image.new("I;16", (4, 3), 100 * 257), "PNG", transparency=transparent)
    assert pictures.read(file, 1600).getpixel((0, 0)) == (shade,) * 3


def test_a_panorama_is_put_together_without_a_seam():
    image = Image.frombytes("L", (16_000, 200), Random(1).randbytes(16_000 * 200))
    assert pictures.read(saved(image, "PNG"), 400).tobytes() == image.reduce(40).convert("RGB").tobytes()


@pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc.")
def test_the_widest_photo_adds_no_more_memory_than_is_promised():
    command = [sys.executable, "-m", "benchmarks.photos", "PNG, wide", "colour"]
    done = subprocess.run(command, cwd=settings.BASE_DIR, capture_output=True, text=True)
    assert (done.returncode, " read " in done.stdout) == (0, True), done.stdout + done.stderr


@pytest.mark.parametrize(
    ("size", "options", "why"),
    [
        ((20_000, 11_000), {}, "200 megapixels"),
        ((12_000, 9000), {"progressive": True}, "too large for its format"),
    ],
)
def test_a_jpeg_is_refused_on_its_header(size, options, why):
    small = saved(Image.new("RGB", (17, 19)), "JPEG", **options).getvalue()
    claimed = small.replace(struct.pack(">HH", 19, 17), struct.pack(">HH", *reversed(size)), 1)
    with pytest.raises(UnreadableFile, match=why):
        pictures.read(io.BytesIO(claimed), 1600)


def test_a_tiny_webp_of_many_pixels_is_refused():
    with pytest.raises(UnreadableFile, match="4000 × 4000"):
        pictures.read(saved(Image.new("RGB", (4000, 4000)), "WEBP", lossless=True, method=0), 1600)
