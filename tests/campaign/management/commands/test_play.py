import json

import pytest

from campaign.models import Campaign
from tests.support.commands import run
from tests.support.records import RECORDS, play

pytestmark = pytest.mark.django_db

NAMES = sorted(path.name.removesuffix(".result.json") for path in RECORDS.glob("*.result.json"))


@pytest.mark.parametrize("name", NAMES)
def test_each_record_gives_its_result(name):
    expected = json.loads((RECORDS / f"{name}.result.json").read_text(encoding="utf-8"))
    status, (result,) = play(RECORDS / f"{name}.json")
    assert {key: result[key] for key in expected} == expected
    assert (status, Campaign.objects.count()) == ((1, 0) if "part" in expected else (0, 1))
    if not status:
        assert json.loads(run("show", result["campaign"], "--json")[1]) == result
        assert f"Winner: {result['winners'][0]}" in run("show", result["campaign"])[1]
        assert run("verify")[0] == 0


def test_other_files_are_still_played_after_a_bad_one(tmp_path, client):
    status, (missing, good) = play(tmp_path / "none.json", RECORDS / "two-kingdoms.json")
    assert (status, missing["turn"], missing["part"]) == (1, 0, "setup")
    assert client.get(good["url"]).status_code == 200
