import pytest

from rules_aoc.library import club_folder, library
from rules_aoc.search.query import index, keys_of
from tests.support.documents import CHAPTER, DOCUMENT


def forget():
    for cached in (library, index, keys_of):
        cached.cache_clear()


@pytest.fixture
def club_document(settings, tmp_path):
    """Put a club's own document in the data folder, as text or as the bytes of its chapter."""
    settings.DATA_DIR = tmp_path

    def write(chapter=CHAPTER, look_up=None):
        folder = club_folder() / "ours"
        files = {"document.toml": DOCUMENT, "chapters/club.toml": chapter, "lookups/ours.toml": look_up}
        for name, content in files.items():
            if content is not None:
                (folder / name).parent.mkdir(parents=True, exist_ok=True)
                (folder / name).write_bytes(content.encode() if isinstance(content, str) else content)
        forget()

    yield write
    forget()
