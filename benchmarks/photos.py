"""The memory that reading a photo adds, at the limit of each format: python -m benchmarks.photos [WORD...]

Each photo is as large as is accepted, and is read by a process of its own. It needs Linux.
"""

import re
import subprocess
import sys
import time
from copy import deepcopy
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from typing import Any

import pillow_heif
from django.conf import settings
from PIL import ExifTags, Image

from kudurru.common import pictures
from kudurru.common.files import UnreadableFile

SIDE, PROMISED = 1600, 250_000_000
QUICK = {"enc_params": {"preset": "ultrafast"}, "quality": 30}
SIDEWAYS = Image.Exif()
SIDEWAYS[ExifTags.Base.Orientation] = 6
# A name, then Pillow's format, mode, size and options.
CASES: list[tuple[str, str, str, tuple[int, int], dict[str, Any]]] = [
    ("JPEG", "JPEG", "RGB", (16384, 12288), {}),
    ("JPEG, decoded whole", "JPEG", "RGB", (3199, 3199), {}),
    ("JPEG of noise", "JPEG", "RGB", (8160, 6144), {"noise": True, "quality": 95}),
    ("JPEG, CMYK", "JPEG", "CMYK", (16384, 12288), {}),
    ("JPEG, long", "JPEG", "RGB", (65500, 3000), {}),
    ("JPEG, progressive", "JPEG", "RGB", (9600, 7100), {"progressive": True}),
    ("JPEG, progressive 4:4:4", "JPEG", "RGB", (6900, 5000), {"progressive": True, "subsampling": 0}),
    ("JPEG, progressive CMYK", "JPEG", "CMYK", (5700, 4100), {"progressive": True}),
    ("JPEG, progressive grey", "JPEG", "L", (12200, 8400), {"progressive": True}),
    *((f"PNG, {mode}", "PNG", mode, (16384, 12288), {}) for mode in ("1", "L", "P")),
    ("PNG, P with transparency", "PNG", "P", (14000, 14000), {"transparency": 0}),
    ("PNG, 16-bit grey", "PNG", "I;16", (10600, 10600), {}),
    *((f"PNG, {mode}", "PNG", mode, (7500, 7500), {}) for mode in ("LA", "RGB", "RGBA")),
    ("PNG, wide, in colour", "PNG", "RGBA", (65535, 860), {}),
    ("PNG, half as wide", "PNG", "RGBA", (32000, 1760), {}),
    ("PNG, wide, in grey", "PNG", "L", (65535, 3070), {}),
    ("PNG, wide, in 16-bit grey", "PNG", "I;16", (65535, 1720), {}),
    ("PNG, tall", "PNG", "RGBA", (860, 65535), {}),
    ("PNG, a thread", "PNG", "RGB", (1, 49_000_000), {}),
    ("PNG, animated", "PNG", "RGBA", (7500, 7500), {"frames": True, "disposal": 2}),
    ("WebP", "WEBP", "RGB", (4400, 3200), {"method": 0}),
    ("WebP, square", "WEBP", "RGBA", (3199, 3199), {"method": 0}),
    ("WebP, lossless", "WEBP", "RGBA", (4400, 3200), {"lossless": True, "method": 0}),
    ("WebP, animated", "WEBP", "RGBA", (4400, 3200), {"frames": True, "method": 0}),
    ("WebP, too large", "WEBP", "RGB", (7000, 7000), {"lossless": True, "method": 0}),
    ("HEIC, a phone's tiles", "HEIF", "RGB", (8160, 6144), QUICK | {"tile_size": 512}),
    ("HEIC, 10-bit tiles", "HEIF", "RGB;16", (5712, 4284), QUICK | {"tile_size": 512}),
    ("HEIC, one piece", "HEIF", "RGB", (7000, 5200), QUICK),
    ("HEIC, 4:4:4", "HEIF", "RGB", (4900, 3700), QUICK | {"chroma": 444}),
    ("HEIC, transparent", "HEIF", "RGBA", (4000, 3000), QUICK | {"chroma": 444}),
    ("HEIC, 10-bit", "HEIF", "RGB;16", (4900, 3700), QUICK),
    ("HEIC, 10-bit grey", "HEIF", "I;16", (4900, 3700), QUICK),
    ("GIF", "GIF", "P", (7000, 7000), {}),
]


def make(path: Path, kind: str, mode: str, size: tuple[int, int], options: dict[str, Any]) -> None:
    options = deepcopy(options) | {"exif": SIDEWAYS.tobytes()}  # The HEIC encoder alters them.
    if mode == "RGB;16":  # Pillow has no such mode.
        pillow_heif.from_bytes(mode, size, bytes(6 * size[0] * size[1])).save(path, **options)
        return
    if options.pop("noise", False):
        image = Image.frombytes(mode, size, Random(1).randbytes(3 * size[0] * size[1]))
    else:
        image = Image.new(mode, size, 100)
    if options.pop("frames", False):
        options |= {"save_all": True, "append_images": [Image.new(mode, size, "blue")]}
    image.save(path, kind, **options)


def peak() -> int:
    found = re.search(r"VmHWM:\s*(\d+)", Path("/proc/self/status").read_text())
    assert found
    return int(found[1]) * 1024


def measure(path: Path) -> None:
    settings.configure(USE_I18N=False)
    before, started, outcome = peak(), time.perf_counter(), "read"
    try:
        with path.open("rb") as file:
            pictures.as_jpeg(pictures.read(file, SIDE))
    except UnreadableFile:
        outcome = "refused"
    print(peak() - before, time.perf_counter() - started, outcome)


def main(words: list[str]) -> None:
    pillow_heif.register_heif_opener()
    worst = 0
    with TemporaryDirectory() as folder:
        path = Path(folder, "photo")
        for name, kind, mode, size, options in CASES:
            if all(word in name for word in words):
                make(path, kind, mode, size, options)
                command = [sys.executable, "-m", "benchmarks.photos", "--measure", str(path)]
                added, seconds, outcome = subprocess.check_output(command, text=True).split()
                worst = max(worst, int(added))
                shape, weight = f"{size[0]} x {size[1]}", path.stat().st_size / 1e6
                print(
                    f"{name:26}{shape:>14}{weight:6.1f} MB  {outcome:8}+{int(added) / 1e6:4.0f} MB"
                    f"{float(seconds):6.1f} s",
                    flush=True,
                )
    sys.exit(f"A photo added {worst / 1e6:.0f} MB." if worst > PROMISED else 0)


if __name__ == "__main__":
    if sys.argv[1:2] == ["--measure"]:
        measure(Path(sys.argv[2]))
    else:
        main(sys.argv[1:])
