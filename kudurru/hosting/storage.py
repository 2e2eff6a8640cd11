from pathlib import Path
from typing import Any

from whitenoise.storage import CompressedManifestStaticFilesStorage

from kudurru.common import stylesheets


class StaticFiles(CompressedManifestStaticFilesStorage):  # type: ignore[misc]
    """Remembers each file's address, since a page asks for dozens."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.addresses: dict[str | None, str] = {}

    def post_process(self, paths: dict[str, Any], **options: Any) -> Any:
        """A stylesheet is sent whole, since each import would cost a phone another request."""
        whole = [name for name in paths if name.endswith(".css")]
        for name in whole:
            storage, source = paths[name]
            text = stylesheets.joined(Path(storage.path(source)))
            Path(self.path(name)).write_text(text, encoding="utf-8")
        return super().post_process(paths | {name: (self, name) for name in whole}, **options)

    def url(self, name: str | None, force: bool = False) -> str:
        if name not in self.addresses:
            self.addresses[name] = super().url(name, force)
        return self.addresses[name]
