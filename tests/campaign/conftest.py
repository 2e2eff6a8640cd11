import pytest

from campaign.rules import actions as a
from tests.support.games import StoredGame


@pytest.fixture
def annexing(umpire):
    """Pontus has beaten Mitanni, who holds Ishuwa, and may annex."""
    return (
        StoredGame(umpire, 2, province_income=3)
        .do(a.AdjustLand("ishuwa", 2, "=A dowry"))
        .to_battles()
        .fight(1)
    )
