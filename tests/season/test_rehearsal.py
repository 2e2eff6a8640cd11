import pytest

from campaign.models import Campaign
from season.models import Season

pytestmark = pytest.mark.usefixtures("time")


def test_a_rehearsed_season_skips_from_date_to_date(umpire, client):
    client.force_login(umpire)
    play = client.post("/campaigns/rehearsal/season/", {"token": "0"}).url
    turns = []
    for step in range(1, 12):  # The bots' luck decides how many dates a turn takes.
        page = client.get(play)
        battle = page.context["state"].turn.battle_of(1)
        if form := battle and page.context["player_page"].battle_forms[battle.number].get("report"):
            client.post(play, {"token": f"r{step}", "prompt": form.key, "winner": 0, "minutes": 40})
        client.post(
            play.replace("play/", "season/skip/"),
            {"token": step, "skipped": str(Season.objects.get().skipped)},
        )
        turns.append(Campaign.objects.get().state.turn.number)
        if turns[-1] == 5:
            break
    assert sorted(set(turns)) == [3, 4, 5]
