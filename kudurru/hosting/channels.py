"""Where Waitress's habits do not suit screens that each ask once a second."""

import socket
from typing import Any

from django.conf import settings
from django.utils import translation
from waitress.channel import HTTPChannel
from waitress.task import ErrorTask, Task, ThreadedTaskDispatcher, WSGITask
from waitress.utilities import RequestEntityTooLarge

from kudurru.common import files
from kudurru.hosting import adapters


class NoBodyForHead(Task):
    """Waitress sends one. A proxy reads it as the start of the next reply, which may be someone else's."""

    @property
    def is_head(self) -> bool:
        return getattr(self.request, "command", None) == "HEAD"

    def write(self, data: bytes) -> None:
        if self.is_head:
            super().write(b"")
            self.chunked_response, self.content_bytes_written = False, self.content_length or 0
        else:
            super().write(data)


class PlainRefusal(NoBodyForHead, ErrorTask):
    """Waitress refuses a huge request before Django sees it, and so before its sender's language is known."""

    def execute(self) -> None:
        if isinstance(error := getattr(self.request, "error", None), RequestEntityTooLarge):
            error.body = "\n".join(too_large(code) for code, _name in settings.LANGUAGES)
        super().execute()


def too_large(language: str) -> str:
    with translation.override(language):
        return files.too_much_to_send()


class KeptOpen(NoBodyForHead, WSGITask):
    """Waitress hangs up after any reply with no length, and a 204 has none: each poll would connect afresh."""

    def set_close_on_finish(self) -> None:
        wish = self.request.headers.get("CONNECTION", "")  # type: ignore[attr-defined]
        if self.has_body or self.version == "1.0" or wish.lower() == "close":
            super().set_close_on_finish()

    def get_environment(self) -> dict[str, Any]:
        environment = super().get_environment()
        if self.is_head:
            environment.pop("wsgi.file_wrapper", None)  # A file in it would go round `write`.
        return environment


class Channel(HTTPChannel):
    task_class, error_task_class = KeptOpen, PlainRefusal

    @property
    def is_slow(self) -> bool:
        """Whether its next request sends files, or asks for one that takes long to make."""
        request: Any = self.requests[0]
        sends_files = request.headers.get("CONTENT_TYPE", "").lower().startswith("multipart/")
        return not request.error and (sends_files or request.path.endswith((".html", ".zip")))


def neighbours_only(
    server: Any, peer: socket.socket, address: tuple[Any, ...], *rest: Any, **named: Any
) -> None:
    """In place of `Channel`. A laptop may have a public address, above all in IPv6. Strangers are not read."""
    if adapters.is_neighbour(address[0]):
        Channel(server, peer, address, *rest, **named)
    else:
        peer.close()


class SlowLane:
    """Uploads queue for a thread of their own: the room keeps all the others, and one photo is in memory at a time."""

    def __init__(self, server: Any) -> None:
        self.usual, self.dispatcher = server.task_dispatcher, ThreadedTaskDispatcher()
        self.dispatcher.set_thread_count(1)
        server.add_task = self.add_task

    def add_task(self, channel: Any) -> None:
        (self.dispatcher if channel.is_slow else self.usual).add_task(channel)
