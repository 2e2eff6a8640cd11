"""Where templates live, and that those which are named exist."""

import re
from pathlib import Path

FOLDER = Path(__file__).resolve().parent.parent / "templates"
TEMPLATES = {path.relative_to(FOLDER): path.read_text("utf-8") for path in FOLDER.rglob("*.*")}
# A prompt is picked by the kind of its action, and a diagram by its name.
FRAGMENTS = {"parts", "prompts", "diagrams"}


def included():
    tags = [tag for text in TEMPLATES.values() for tag in re.findall(r"{% include .*?%}", text)]
    return {Path(name) for tag in tags for name in re.findall(r"[\w/]+\.(?:html|svg)", tag)}


def test_every_included_template_exists():
    assert included() - TEMPLATES.keys() == set()


def test_fragments_are_kept_apart_from_pages():
    not_pages = {
        path
        for path, text in TEMPLATES.items()
        if path.suffix == ".html" and "{% extends" not in text and "<html" not in text
    }
    assert {path for path in not_pages | included() if FRAGMENTS.isdisjoint(path.parts)} == set()
