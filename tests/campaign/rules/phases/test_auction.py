from campaign.rules import actions as a
from tests.support.games import Game
from tests.support.refusals import refusal


def lots(played):
    return {name: (lot.status, lot.buyer, lot.price) for name, lot in played.state.turn.lots.items()}


def tied(players=3, amount=3, **options):
    played = (
        Game(players, **options).to_auction(lots=1).do(a.Bid(1, {"Ax": amount}), a.Bid(2, {"Ax": amount}))
    )
    return played.do(*(a.Bid(number) for number in range(3, players + 1)))


def test_the_highest_bidder_pays_his_own_bid_and_losers_pay_nothing():
    played = Game(3).to_auction().do(a.Bid(1, {"Ax": 5, "Wb": 1}), a.Bid(2, {"Ax": 2, "Wb": 2}))
    assert played.gold() == [20, 20, 20]
    played.do(a.Bid(3))
    assert lots(played) == {"Ax": ("hired", 1, 5), "Wb": ("hired", 2, 2), "Sp": ("unsold", None, 0)}
    assert played.gold() == [15, 18, 20]


def test_a_bid_may_be_replaced_until_the_last_is_in():
    played = Game(2).to_auction(lots=1).do(a.Bid(1, {"Ax": 9}), a.Bid(1, {"Ax": 2}), a.Bid(2))
    assert lots(played) == {"Ax": ("hired", 1, 2)}


def test_bids_must_fit_the_lots_and_the_treasury():
    played = Game(2).to_auction(lots=2)
    assert refusal(played, a.Bid(1, {"Ax": 11, "Wb": 10})) == "bids_exceed_gold"
    assert refusal(played, a.Bid(1, {"Sp": 1})) == "lot_not_offered"
    assert refusal(played, a.Bid(1, {"Ax": 25, "Wb": -5})) == "negative_amount"


def test_only_the_tied_go_again_and_they_must_raise_or_withdraw():
    played = tied()
    assert [prompt.subject for prompt in played.prompts(a.Bid)] == [1, 2]
    assert refusal(played, a.Bid(1, {"Ax": 3})) == "bid_too_low"
    assert lots(played.do(a.Bid(1), a.Bid(2, {"Ax": 7}))) == {"Ax": ("hired", 2, 7)}


def test_the_lot_is_unsold_if_all_withdraw_or_none_can_raise():
    assert lots(tied().do(a.Bid(1), a.Bid(2))) == {"Ax": ("unsold", None, 0)}
    assert lots(tied(amount=20)) == {"Ax": ("unsold", None, 0)}


def test_a_tie_round_is_limited_by_the_gold_left_after_the_lots_already_won():
    played = Game(2).to_auction(lots=2).do(a.Bid(1, {"Ax": 3, "Wb": 15}), a.Bid(2, {"Ax": 3}))
    assert refusal(played, a.Bid(1, {"Ax": 6})) == "bids_exceed_gold"


def test_the_umpire_can_settle_a_tie_by_a_die_at_the_tied_price():
    assert refusal(tied(), a.SettleTie(0, "Ax", winner=3)) == "not_tied"
    played = tied().do(a.Bid(1, {"Ax": 9}), a.SettleTie(0, "Ax", winner=2))
    assert (lots(played), played.gold()) == ({"Ax": ("hired", 2, 3)}, [20, 17, 20])
    assert {lots(tied(seed=str(seed)).do(a.SettleTie(0, "Ax")))["Ax"][1] for seed in range(20)} == {1, 2}


def test_any_change_to_a_bidders_gold_voids_his_bid():
    played = Game(3).to_auction().do(a.Bid(1, {"Ax": 1}), a.Bid(2), a.AdjustGold(1, 5, "gift"))
    assert list(played.state.turn.sealed) == [2]


def test_neither_the_position_nor_the_events_depend_on_a_sealed_amount():
    one, other = (Game(3).to_auction().do(a.Bid(1, amounts)) for amounts in ({}, {"Ax": 17}))
    assert (one.state, one.events) == (other.state, other.events)
