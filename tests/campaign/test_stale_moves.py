"""No move replaces another that its sender never saw."""

import re

import pytest
from django.contrib.sessions.models import Session

from campaign.rules import actions as a
from tests.support.games import StoredGame

MOVED_ON = "The game moved on"


def battle(played):
    return played.state.turn.battles[0]


def test_a_pass_drawn_before_a_bid_was_sealed_does_not_erase_it(umpire):
    played = StoredGame(umpire, 2).to_auction(lots=1)
    drawn = played.key(a.Bid, 1)
    played.answer(played.client(1), a.Bid, 1, {"lot-Ax": 9})
    assert MOVED_ON in played.post(played.client(), "play/", {"prompt": drawn, "default": ""}).text
    assert played.do(a.Bid(2)).state.turn.lots["Ax"].price == 9


def test_a_phone_is_told_when_its_bid_was_knowingly_replaced(umpire):
    played = StoredGame(umpire, 2).to_auction()
    played.answer(phone := played.client(1), a.Bid, 1, {"lot-Ax": 9})
    assert "has replaced it" not in phone.get(played.url("play/")).text
    played.answer(played.client(), a.Bid, 1, {"default": ""})
    assert "has replaced it" in phone.get(played.url("play/")).text


def test_a_bid_is_in_no_session_and_leaves_the_browser_once_opened(umpire):
    played = StoredGame(umpire, 2).to_auction()
    played.answer(phone := played.client(1), a.Bid, 1, {"lot-Ax": 17})
    assert not any("bid" in session.get_decoded() for session in Session.objects.all())
    assert phone.cookies["bid"].value
    phone.get(played.do(a.Bid(2)).url("play/"))
    assert not phone.cookies["bid"].value


def test_a_refused_bid_on_the_masked_laptop_gives_no_figure_away(umpire):
    played = StoredGame(umpire, 2).to_auction()
    page = played.answer(played.client(), a.Bid, 1, {"lot-Ax": 13, "lot-Wb": 11}).text
    assert re.findall('notice error" role="alert">(.*?) in all', page) == ["Bid at most 20 talents"]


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


def test_a_change_of_army_does_not_replace_one_made_meanwhile(umpire):
    played = StoredGame(umpire, 3)
    drawn = played.key(a.ChooseArmy, 1)
    played.answer(played.client(1), a.ChooseArmy, 1, {"army": "early-elam"})
    played.post(played.client(), "play/", {"prompt": drawn, "army": "hurrians"})
    assert played.state.players[1].army.slug == "early-elam"


def test_investing_from_an_older_page_does_not_bring_the_former_army_back(umpire):
    played = StoredGame(umpire, 3)
    former = played.state.players[1].army.slug
    played.answer(played.client(), a.ChooseArmy, 1, {"army": "early-elam"})
    played.answer(played.client(1), a.Invest, 1, {"army": former, "army_shown": former})
    assert played.state.players[1].invested
    assert played.state.players[1].army.slug == "early-elam" != former


@pytest.mark.parametrize("data", [{"army": "own-99"}, {"army": "early-elam", "demography": "9"}])
def test_an_army_and_an_investment_are_taken_together_or_not_at_all(umpire, data):
    played = StoredGame(umpire, 3)
    head = played.campaign.head
    sent = {"prompt": played.key(a.Invest, 1), **data}
    assert played.post(played.client(1), "play/", sent).status_code == 422
    assert played.campaign.head == head


@pytest.mark.parametrize(
    ("tool", "data", "meanwhile"),
    [
        ("rename/1", {"name": "Mine"}, a.Rename(1, "Theirs")),
        ("substitute/1", {"name": "Mine"}, a.HandOver(1, "Theirs")),
        ("gold/1", {"amount": 5, "reason": "Slip"}, a.AdjustGold(1, 5, "The same slip")),
        ("bases/1", {"aside-2Ps": 1, "reason": "Slip"}, a.AdjustBases(1, ("3Wb",), "Slip")),
        ("end-time", {}, a.MoveEnd(4e9)),
        ("last-turn", {}, a.CloseBattles(0)),
        ("stop", {}, a.CloseBattles(0)),
    ],
)
def test_an_umpires_tool_overrides_only_what_its_page_showed(umpire, tool, data, meanwhile):
    played = StoredGame(umpire, 2).to_battles().do(a.Report(1, None, minutes=5))
    desk, page = played.client(), f"umpire/{tool}/"

    def seen():
        return {"seen": desk.get(played.url(page)).context["form"]["seen"].value()}

    drawn = seen()
    head = played.do(meanwhile).campaign.head
    assert MOVED_ON in played.post(desk, page, data | drawn, follow=True).text
    assert played.campaign.head == head
    played.post(desk, page, data | seen())
    assert played.campaign.head == head + 1


def test_a_report_that_is_overtaken_keeps_what_was_typed_beside_the_one_that_got_in(umpire):
    played = StoredGame(umpire, 2).to_battles()
    drawn = played.key(a.Report, 1)
    played.do(a.Report(1, 1, {2: ("general",)}, 30, by=1))
    page = played.post(
        played.client(2), "play/", {"prompt": drawn, "winner": 2, "lost-1": "3Wb", "minutes": 31}
    )
    form = page.context["player_page"].battle_forms[1]["report"]
    assert (form["winner"].value(), form["lost-1"].value(), form.key) == (
        "2",
        ["3Wb"],
        played.key(a.Report, 1),
    )
    assert "Another report came in" in page.text
    assert "lost the general" in page.text


@pytest.fixture
def disputed(umpire):
    played = StoredGame(umpire, 2).to_battles()
    played.answer(played.client(1), a.Report, 1, {"winner": 1, "minutes": 30})
    played.answer(played.client(2), a.Report, 1, {"winner": 2})
    return played


def test_a_dispute_outlasts_either_side_sending_again_or_changing_his_story(disputed):
    for side, data in ((2, {"winner": 2}), (1, {"winner": 1}), (2, {"winner": 0})):
        disputed.answer(disputed.client(side), a.Report, 1, data)
        assert battle(disputed).contested
    assert {claim.by: claim.winner for claim in battle(disputed).claims} == {1: 1, 2: None}
    assert "Table 1 is disputed" in disputed.client().get(disputed.url("play/")).text


def test_each_side_finds_his_own_version_in_his_form(disputed):
    forms = (
        disputed.client(n).get(disputed.url("play/")).context["player_page"].battle_forms[1] for n in (1, 2)
    )
    assert [form["report"]["winner"].value() for form in forms] == [1, 2]


@pytest.mark.parametrize(("who", "button"), [(2, "accept"), (None, "uphold")])
def test_a_dispute_ends_when_both_agree_or_the_umpire_rules(disputed, who, button):
    disputed.answer(disputed.client(who), a.Report, 1, {button: 1})
    assert (battle(disputed).contested, battle(disputed).declared_winner) == (None, 1)


def test_a_player_cannot_uphold_his_own_version(disputed):
    disputed.answer(disputed.client(2), a.Report, 1, {"uphold": 2})
    assert battle(disputed).contested


def test_an_umpire_who_reports_his_own_battle_is_a_player_until_he_says_that_he_rules(umpire):
    played = StoredGame(umpire, 2).to_battles().do(a.SetTime(1, 40), a.Report(1, 2, by=2))
    played.campaign.seats.get(number=1).admit(umpire)
    played.answer(played.client(), a.Report, 1, {"winner": 1, "minutes": 5})
    assert (battle(played).contested.winner, battle(played).minutes) == (2, 40)
    played.answer(played.client(), a.Report, 1, {"uphold": 2})
    assert (battle(played).contested, battle(played).declared_winner) == (None, 2)


def test_a_typed_time_can_be_disputed_and_the_umpires_clock_settles_it(umpire):
    played = StoredGame(umpire, 2).to_battles()
    played.answer(played.client(1), a.Report, 1, {"winner": 1, "minutes": 12})
    played.answer(played.client(2), a.Report, 1, {"winner": 1, "minutes": 45, "seconds": 30})
    played.answer(played.client(1), a.Report, 1, {"winner": 1})
    assert [claim.minutes for claim in battle(played).claims] == [45.5, 12]
    assert (battle(played.do(a.SetTime(1, 44))).contested, battle(played).minutes) == (None, 44)
