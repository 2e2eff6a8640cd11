from django.utils.html import strip_tags

from campaign.rules import actions as a
from campaign.rules.order_sheet import OrderSheet
from tests.support.seasons import StoredSeason


def test_the_wall_replays_the_orders_march_by_march(umpire, client):
    played = StoredSeason(umpire, 4).to_orders()
    played.do(
        a.FileOrders(1, OrderSheet(targets=(4,))), a.FileOrders(2, OrderSheet(blocks=(1,))), a.OpenSheets(0)
    )
    pages = [client.get(played.url(f"wall/opening/?step={step}")) for step in range(5)]
    captions = [strip_tags(page.context["caption"] or "").split(" (")[0] for page in pages[:4]]
    assert captions == [
        "",
        "Player 2 blocks the way!",
        "Player 1 attacks Player 2",
        "Player 3 attacks Player 4",
    ]
    assert pages[4].url == played.url("wall/")
