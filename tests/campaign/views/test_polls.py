import pytest

from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import HTMX, queries


@pytest.mark.parametrize("page", ["", "play/", "wall/", "kingdoms/", "chronicle/", "ledger/"])
def test_a_poll_costs_one_query_when_nothing_has_changed(umpire, page):
    played = StoredGame(umpire)
    client, version = played.client(1), {"Kudurru-Version": str(played.campaign.version)}
    assert queries(client, played.url(page), **version) == (204, 1)
    assert queries(client, played.do(a.Invest(2)).url(page), **version)[0] == 200


def test_a_players_refresh_is_under_3_kb_and_costs_five_queries_once_the_room_has_had_one(
    umpire, django_assert_num_queries
):
    played = StoredGame(umpire).to_auction()
    played.client(2).get(played.url("play/"), headers=HTMX)
    phone = played.client(1)
    with django_assert_num_queries(5):  # The campaign, the session, the user, his seats, and its umpires.
        reply = phone.get(played.url("play/"), headers=HTMX | {"Accept-Encoding": "gzip"})
    assert reply["Content-Encoding"] == "gzip"
    assert len(reply.content) < 3000
