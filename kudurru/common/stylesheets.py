import re
from pathlib import Path

IMPORT = re.compile(r'^@import "(.+)";$', re.MULTILINE)


def joined(path: Path) -> str:
    """A stylesheet with the text of those that it imports."""
    return IMPORT.sub(lambda found: joined(path.parent / found[1]), path.read_text(encoding="utf-8"))
