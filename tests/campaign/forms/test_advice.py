from datetime import timedelta

from django.utils import timezone

from tests.support.games import StoredGame


def test_god_speaks_in_plain_text_seldom_and_the_umpire_can_hide_it(umpire):
    played = StoredGame(umpire, 3).to_battles()
    god = played.client(3)
    assert played.post(played.client(1), "advice/", {"text": "Not God"}).status_code == 422
    assert played.post(god, "advice/", {"text": "x" * 141}).status_code == 422
    played.post(god, "advice/", {"text": "<b>Charge!</b>"})
    refused = played.post(god, "advice/", {"text": "And again"})
    assert "half a minute" in refused.text
    assert "And again" in refused.text
    assert "&lt;b&gt;Charge!" in god.get(played.url("wall/")).text
    played.post(played.client(), f"advice/{played.campaign.advice.get().pk}/hide/")
    assert "Charge!" not in god.get(played.url("wall/")).text


def test_advice_gives_way_to_the_news_on_the_wall_and_stays_on_the_phones(umpire):
    played = StoredGame(umpire, 3).to_battles()
    advice, phone = played.campaign.advice, played.client(1)
    advice.create(turn=1, author="Player 3", text="Charge!")
    assert "Charge!" in phone.get(played.url("wall/")).text
    advice.update(at=timezone.now() - timedelta(minutes=2))
    assert ["Charge!" in phone.get(played.url(page)).text for page in ("wall/", "play/")] == [False, True]
