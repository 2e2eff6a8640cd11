from dataclasses import replace

import pytest

from campaign.rules import actions as a
from campaign.rules import events as e
from campaign.rules import land
from campaign.rules.geography import Board
from campaign.rules.house_rules import HouseRules
from campaign.rules.order_sheet import OrderSheet
from campaign.rules.phases.ending import standings
from campaign.rules.refusals import Refusal
from campaign.rules.state import NOBODY, Kingdom, State
from tests.support.games import Game, found
from tests.support.refusals import refusal


def realms(*rows, held=(), **house_rules):
    """Digits are homes, letters are provinces, and `held` has the provinces of each player in turn."""
    squares = {slug: (row, column) for row, slugs in enumerate(rows) for column, slug in enumerate(slugs)}
    boards = tuple(Board(slug, slug, *square) for slug, square in squares.items() if slug != " ")
    usual = found(sum(map(str.isdigit, squares)), **{"province_income": 2} | house_rules)
    kingdoms = tuple(replace(each, board=str(number)) for number, each in enumerate(usual.kingdoms, 1))
    played = Game()
    played.state, played.events = State(), []
    played.do(replace(usual, boards=boards, kingdoms=kingdoms))
    return played.do(*(a.AdjustLand(board, n, "dowry") for n, own in enumerate(held, 1) for board in own))


def asked(played):
    (prompt,) = played.awaited()
    return prompt.subject, "".join(prompt.choices)


def fields(played):
    return [(battle.defender, battle.board, battle.edge) for battle in played.state.turn.battles]


def provinces(played):
    return ["".join(player.provinces) for player in played.state.players.values()]


def test_without_the_house_rule_no_board_is_a_province_and_nobody_annexes():
    played = realms("1a2", province_income=None).to_battles().fight(1)
    assert (played.state.holders, played.state.phase) == ({}, "settled")
    assert refusal(played, a.AdjustLand("a", 1, "gift")) == "not_a_province"


def test_with_an_income_of_nought_provinces_are_played_and_pay_nothing():
    played = realms("1a2", province_income=0).to_battles().fight(1).do(a.Annex(1, "a"))
    assert (provinces(played), played.gold()) == (["a", ""], [30, 10])


def test_the_target_defends_on_his_first_board_and_nobody_beyond_it_is_asked():
    played = realms("1ab3c2", held=["a", "bc"]).to_invasions().do(a.Invade(1, 2))
    assert fields(played) == [(2, "b", "west")]


@pytest.mark.parametrize(("blocks", "field"), [(True, (3, "a", "west")), (False, (2, "2", "west"))])
def test_an_owner_is_asked_once_at_his_first_board_and_defends_there(blocks, field):
    played = realms("1a3b2", held=["", "", "ab"]).to_invasions().do(a.Invade(1, 2), a.Block(3, blocks))
    assert fields(played) == [field]


def test_the_provinces_of_one_who_is_engaged_or_sits_out_are_crossed_freely():
    played = realms("3ab4", "12 5", held=["a", "", "", "", "b"]).to_auction().do(a.SitOut(5))
    played.pass_while("auction").do(a.AdjustInitiative((1, 2, 3, 4, 5), "seating"), a.Invade(1, 2))
    assert fields(played) == [(2, "2", "west"), (4, "4", "west")]


def test_the_route_chooses_the_battlefield():
    played = realms("1a", "b2", held=["", "a"]).to_invasions()
    assert land.battlefields(played.state, "1", played.state.players[2]) == ["a", "2"]
    assert fields(played.do(a.Route(1, "a"))) == [(2, "a", "west")]


@pytest.mark.parametrize(
    ("held", "field"),
    [
        (["", "", "ab", "d"], (4, "d", "north")),  # Boards are counted, not owners,
        (["", "ad", "b"], (2, "d", "north")),  # all the way to the home,
        (["ab", "", "", ""], (2, "2", "north")),  # and never the invader's own.
    ],
)
def test_orders_take_the_route_with_the_fewest_boards_of_those_who_could_block(held, field):
    played = realms("1ab3", "d c4", "ef2 ", held=held).do(a.SwitchOrders(True)).to_auction()
    played.do(a.AdjustInitiative((1, 2, 3, 4), "seating"), a.FileOrders(1, OrderSheet(targets=(2,))))
    played.do(*(a.FileOrders(number, OrderSheet(blocks=(1,))) for number in (2, 3, 4)))
    assert fields(played)[0] == field


def test_a_winner_takes_what_touches_his_realm_and_is_unheld_or_the_losers_or_a_sitters():
    played = realms("ef  ", "ab1c", "3d24", " g  ", held=["b", "dg", "a", "c"]).to_auction().do(a.SitOut(4))
    played.pass_while("auction").do(a.AdjustInitiative((1, 2, 3, 4), "seating"), a.Invade(1, 2))
    played.to_battles().do(a.Report(1, 1, minutes=30), a.CloseBattles(0))
    assert asked(played) == (1, "dfc")
    # The idle player's, a corner, the loser's but far away, his own, a home, and no board at all.
    assert {refusal(played, a.Annex(1, board)) for board in "aegb2z"} == {"cannot_be_annexed"}
    assert provinces(played.do(a.Annex(1, "c"))) == ["bc", "dg", "a", ""]


def test_the_battlefield_can_be_taken_though_it_touches_none_of_his_boards():
    assert asked(realms("1abc2", held=["", "c"]).to_battles().fight(1)) == (1, "ca")


def test_winners_choose_in_order_of_initiative_once_everyone_has_bought_back():
    played = realms("1a3", "2b4").to_battles().fight((2, 50), (3, 40), lost={4: ["2Ps"]})
    played.do(a.TakeSpoils(2))
    assert [prompt.action for prompt in played.awaited()] == [a.BuyBack]
    assert (asked(played.do(a.BuyBack(4))), refusal(played, a.Annex(3, "a"))) == ((2, "b"), "not_now")
    assert asked(played.do(a.Annex(2))) == (3, "a")


def test_what_one_winner_has_just_taken_is_out_of_the_next_ones_reach():
    played = realms("1a3", "2 4").to_battles().fight(1, 3).do(a.Annex(1, "a"))
    assert played.state.phase == "settled"
    assert e.NothingAnnexed(3, by_choice=False) in played.events


def test_a_draw_wins_no_land_and_an_awarded_battle_does():
    assert realms("1a2").to_battles().fight(None).state.phase == "settled"
    assert asked(realms("1a2").to_battles().do(a.CallOff(1, 1), a.CloseBattles(0))) == (1, "a")


def test_tribute_comes_last_on_what_is_now_held_for_the_idle_but_not_for_one_who_sits_out():
    played = realms("1ab2", "3cd4", held=["", "a", "bc", "d"], province_income=5, economy_when_idle=False)
    played.to_auction(economy=[1]).do(a.SitOut(4)).pass_while("auction")
    played.do(a.AdjustInitiative((1, 2, 3, 4), "seating"), a.Invade(1, 2)).to_battles().fight(1)
    assert played.do(a.Annex(1, "a")).gold() == [19 + 10 + 5 + 5, 10, 30, 18]


def test_a_last_turn_asks_and_the_answer_counts():
    played = realms("1a2", victory="provinces").to_battles().do(a.AnnounceLastTurn()).fight(2)
    assert (asked(played), played.state.ended) == ((2, "a"), False)
    assert played.do(a.Annex(2, "a")).state.winners == (2,)


@pytest.mark.parametrize("answers", [(), (a.TakeSpoils(2),)])
def test_stopping_in_the_aftermath_or_the_annexing_settles_land_and_tribute(answers):
    played = realms("1a2b", held=["a"]).to_battles().fight(2).do(*answers, a.End())
    assert (provinces(played), played.gold(), played.state.winners) == (["", "a"], [13, 29], (2,))


def test_a_leavers_provinces_become_unheld_and_his_home_stays_a_home():
    played = realms("3a1b2", held=["", "", "a"]).to_auction().do(a.Leave(3)).pass_while("auction")
    played.do(a.AdjustInitiative((1, 2), "seating")).fight(1)
    assert (played.state.holders, asked(played)) == ({"a": NOBODY, "b": NOBODY}, (1, "ab"))
    assert refusal(played, a.AdjustLand("a", 3, "gift")) == "already_away"
    assert provinces(played.do(a.ComeBack(3))) == ["", "", ""]


def test_a_winner_who_leaves_annexes_nothing_and_a_substitute_keeps_the_realm():
    played = realms("1a2b3", held=["", "b"]).to_battles().fight(1).do(a.HandOver(2, "Heir"), a.Leave(1))
    assert (played.state.phase, provinces(played)) == ("settled", ["", "b", ""])


def test_a_latecomer_takes_a_held_province_only_when_none_is_unheld():
    played = realms("1ab2", held=["a"])

    def join(board):
        return a.Join(Kingdom(f"Late {board}", board, played.state.players[1].army))

    assert refusal(played, join("a")) == "board_owned"
    assert refusal(played.do(join("b")), join("2")) == "board_owned"
    assert (provinces(played.do(join("a"))), played.state.holders) == (["", "", "", ""], {})


def test_victory_by_provinces_goes_to_the_most_then_the_richest_and_equals_share():
    played = realms("1234", "abcd", held=["", "a", "b", "c"], victory="provinces")
    played.do(a.AdjustGold(1, 50, "gift"), a.AdjustGold(2, -1, "fine"), a.End())
    assert [(place, p.number) for place, p in standings(played.state)] == [(1, 3), (1, 4), (3, 2), (4, 1)]
    assert played.do(a.AdjustLand("d", 2, "Forgotten")).state.winners == (2,)


def test_the_two_house_rules_go_together_and_cannot_change():
    with pytest.raises(Refusal, match="victory_needs_provinces"):
        Game(victory="provinces")
    assert refusal(Game(), a.ChangeHouseRules(HouseRules(province_income=1))) == "house_rule_fixed"


def test_the_umpire_needs_a_province_a_change_and_a_reason():
    played = realms("1a2", held=["a"])
    wrong = [("2", 1, "why"), ("a", 1, "why"), ("a", 2, " "), ("a", 9, "why")]
    assert [refusal(played, a.AdjustLand(*each)) for each in wrong] == [
        "not_a_province",
        "nothing_changes",
        "text_missing",
        "no_such_player",
    ]
    assert provinces(played.do(a.AdjustLand("a", NOBODY, "Revolt"))) == ["", ""]


def test_the_umpire_cannot_move_the_land_under_a_marching_army():
    played = realms("1ab2c3", held=["", "", "b"]).to_invasions().do(a.Invade(1, 2))
    assert refusal(played, a.AdjustLand("a", 2, "gift")) == "army_on_the_march"
    assert fields(played.do(a.AdjustLand("c", 2, "gift"), a.Leave(3))) == [(2, "2", "west")]
