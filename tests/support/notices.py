"""Where notices arrive, and who asks for them."""

import email
import email.policy
import json
import socket
import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from aiosmtpd.controller import Controller

from club.models import Contact


class Mailbox:
    def __init__(self):
        self.messages, self.reply = [], "250 OK"

    async def handle_DATA(self, server, session, envelope):
        if self.reply.startswith("2"):
            self.messages.append(email.message_from_bytes(envelope.content, policy=email.policy.default))
        return self.reply

    def to(self, address):
        return [message for message in self.messages if message["To"] == address]


class Webhook(BaseHTTPRequestHandler):
    def do_POST(self):
        body = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        if self.server.status < 300:
            self.server.posts.append(body)
        self.server.calls += 1
        self.send_response(self.server.status)
        self.send_header("Retry-After", "600")
        self.end_headers()

    def log_message(self, *arguments):
        pass


def subscribe(user, name, language="en"):
    return Contact.objects.create(user=user, email=f"{name}@club.test", confirmed=True, language=language)


def subjects(mailbox, name):
    return [message["Subject"].partition(" · ")[2] for message in mailbox.to(f"{name}@club.test")]


@pytest.fixture
def mailbox(settings):
    """A real SMTP server on loopback."""
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    server = Controller(
        mailbox := Mailbox(), hostname="127.0.0.1", port=port, server_hostname="localhost", ready_timeout=30
    )
    server.start()
    settings.MAIL_SERVER = {"host": "127.0.0.1", "port": port}
    settings.PUBLIC_URL = "http://testserver"
    yield mailbox
    server.stop()


@pytest.fixture
def chat(settings):
    """A stand-in for Discord or Slack, on loopback."""
    with ThreadingHTTPServer(("127.0.0.1", 0), Webhook) as server:
        server.posts, server.status, server.calls = [], 204, 0
        server.url = f"http://127.0.0.1:{server.server_port}/api/webhooks/1/secret"
        settings.WEBHOOK_HOSTS = [f"127.0.0.1:{server.server_port}"]
        threading.Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield server
        server.shutdown()
