import pytest

from tests.support.games import StoredGame
from tests.support.press import NAMES


@pytest.fixture(autouse=True)
def own_folder(settings, tmp_path):
    settings.DATA_DIR = tmp_path


@pytest.fixture
def played(umpire):
    """Anne attacks Bruno, and Élodie the Hittites."""
    return StoredGame(umpire, names=NAMES).to_battles()
