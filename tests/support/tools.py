"""Programs that some tests need, and a machine may lack."""

import os

import pytest

from tests import postgresql


def missing(advice):
    """Skip a test whose tool is not installed, except in CI, where everything must run."""
    (pytest.fail if os.environ.get("CI") else pytest.skip)(advice)


@pytest.fixture
def cluster():
    if not postgresql.programs():
        missing(postgresql.ADVICE)
    cluster = postgresql.Cluster()
    try:
        yield cluster.start()
    finally:
        cluster.remove()
