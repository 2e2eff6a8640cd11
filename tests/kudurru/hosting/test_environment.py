import pytest
from django.core.exceptions import ImproperlyConfigured

from kudurru.hosting import environment


@pytest.mark.parametrize(
    ("name", "value", "read"),
    [
        ("KUDURRU_PUBLIC_URL", "kudurru.example.org", environment.public_url),
        ("KUDURRU_PUBLIC_URL", "https://example.org/kudurru", environment.public_url),
        ("KUDURRU_PROXY_COUNT", "0", environment.proxy_count),
        ("KUDURRU_SECRET_KEY", "hunter2", lambda: environment.secret_key(None)),
        ("EMAIL_URL", "smtp://club:hunter2@mail.test/?tls=False", environment.mail_server),
        ("EMAIL_URL", "smtp://club:hunter2@mail.test/?timeout=5", environment.mail_server),
        ("EMAIL_URL", "smtps://club:hunter2@mail.test/?tls=True", environment.mail_server),
        ("EMAIL_URL", "smtp://club:25/hunter2@mail.test", environment.mail_server),
        ("DATABASE_URL", "mysql://club:hunter2@db/kudurru", environment.postgresql),
        ("DATABASE_URL", "postgres://club:hunter2@db", environment.postgresql),
        ("DATABASE_URL", "postgres://club:hunter2@db:port/kudurru", environment.postgresql),
    ],
)
def test_a_setting_that_cannot_work_is_named_and_not_repeated(monkeypatch, name, value, read):
    monkeypatch.setenv(name, value)
    with pytest.raises(ImproperlyConfigured, match=name) as refusal:
        read()
    assert "hunter2" not in str(refusal.value)


def test_a_pasted_address_is_forgiven_its_spaces_capitals_and_slash(monkeypatch):
    monkeypatch.setenv("KUDURRU_PUBLIC_URL", " https://Kudurru.Example.org/\r")
    assert environment.public_url() == "https://kudurru.example.org"


@pytest.mark.parametrize(
    ("url", "port", "security"),
    [
        ("smtp://club:hunter2@mail.test:587/?tls=True", 587, ["use_tls"]),
        ("smtp://club:hunter2@mail.test:587", 587, ["use_tls"]),
        ("smtp://club:hunter2@192.168.1.2", 25, ["use_tls"]),
        ("smtp://club:hunter2@mail.test:465", 465, ["use_ssl"]),
        ("smtp://club:hunter2@mail.test?ssl=True", 465, ["use_ssl"]),
        ("smtp+tls://club:hunter2@localhost/?tls=True", 587, ["use_tls"]),
        ("smtps://club:hunter2@mail.test:2465", 2465, ["use_ssl"]),
        ("smtp://club:hunter2@localhost:1025", 1025, []),
        ("smtp://club:hunter2@[::1]", 25, []),
        ("smtp://mail.test", 25, []),
    ],
)
def test_a_mail_password_leaves_the_machine_only_under_tls(monkeypatch, url, port, security):
    monkeypatch.setenv("EMAIL_URL", url)
    server = environment.mail_server()
    assert (server["port"], [name for name in ("use_tls", "use_ssl") if server[name]]) == (port, security)
