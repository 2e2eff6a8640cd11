import os

import pytest

from tests.serving.installation import Installation

collect_ignore_glob = ["*"] if os.name == "nt" else []  # These tests send POSIX signals.


@pytest.fixture
def club(tmp_path):
    """A new installation on a laptop."""
    with Installation(tmp_path / "données du club") as installation:
        yield installation


@pytest.fixture(params=["sqlite", "postgresql"])
def either(request, club):
    if request.param == "postgresql":
        club.environment["DATABASE_URL"] = request.getfixturevalue("cluster").url
    return club


def assert_refused(done, *words):
    """One plain message on standard error, and status 1."""
    assert (done.returncode, done.stdout) == (1, ""), done.stderr
    assert "Traceback" not in done.stderr
    assert all(word in done.stderr for word in words), done.stderr
