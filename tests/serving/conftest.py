import os

import pytest

from tests.support.installation import Installation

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
