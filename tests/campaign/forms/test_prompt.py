"""No move replaces another that its sender never saw."""

import pytest

from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import MOVED_ON


def test_a_pass_drawn_before_a_bid_was_sealed_does_not_erase_it(umpire):
    played = StoredGame(umpire, 2).to_auction(lots=1)
    drawn = played.key(a.Bid, 1)
    played.answer(played.client(1), a.Bid, 1, {"lot-Ax": 9})
    assert MOVED_ON in played.post(played.client(), "play/", {"prompt": drawn, "default": ""}).text
    assert played.do(a.Bid(2)).state.turn.lots["Ax"].price == 9


def in_the_invasions(played):
    return played.to_invasions()


def at_a_border(played):
    return played.to_invasions().do(a.Invade(1, 5), a.Route(1, "mitanni"), a.Route(1, "zagros"))


def fighting(played):
    return played.to_battles().do(a.SetTime(1, 10))


def tied(played):
    return played.to_auction(lots=1).do(*(a.Bid(n, {"Ax": 2}) for n in played.state.players))


@pytest.mark.parametrize(
    ("arrange", "first", "kind", "subject", "data"),
    [
        (in_the_invasions, a.Invade(1, 5), a.Invade, 1, {"target": 2}),
        (at_a_border, a.Offer(5, 4), a.Offer, 5, {"amount": 1}),
        (at_a_border, a.OfferToll(1, 4), a.OfferToll, 1, {"amount": 1}),
        (tied, a.Bid(1, {"Ax": 5}), a.SettleTie, 0, {"lot": "Ax"}),
        (fighting, a.SetTime(1, 20), a.SetTime, 1, {"minutes": 30}),
        (fighting, a.Finish(1), a.StartClock, 1, {}),
        (fighting, a.Report(1, 1, by=1), a.Report, 1, {"winner": 2}),
    ],
)
def test_an_answer_drawn_before_another_came_in_changes_nothing(umpire, arrange, first, kind, subject, data):
    played = arrange(StoredGame(umpire, 6, tolls=True))
    drawn = played.key(kind, subject)
    head = played.do(first).campaign.head
    assert played.post(played.client(), "play/", {"prompt": drawn, **data}).status_code == 422
    assert played.campaign.head == head
