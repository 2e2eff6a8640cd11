from datetime import UTC, datetime

import pytest
from django.contrib.auth.models import User

from campaign.journal.projections import differences
from campaign.models import Campaign, Entry, LedgerLine
from campaign.rules import actions as a
from tests.support.armies import saved_army
from tests.support.games import StoredGame


@pytest.fixture
def bidding(umpire):
    return StoredGame(umpire, 3).to_auction()


def use(played, tool, data=()):
    response = played.post(played.client(), f"umpire/{tool}/", data)
    assert differences(played.campaign) == []
    return response


def test_an_adjustment_shows_in_the_ledger_with_its_reason(bidding):
    use(bidding, "gold/2", {"amount": "−4", "reason": "Knocked the table over"})
    assert bidding.gold() == [20, 16, 20]
    assert "Knocked the table over" in bidding.client(1).get(bidding.url("ledger/?player=2")).text
    assert "has only 16 talents" in use(bidding, "gold/2", {"amount": -17, "reason": "Again"}).text


def test_bases_names_the_order_the_dice_and_the_end_time_can_be_changed(bidding):
    use(bidding, "bases/1", {"aside-2Ps": 2, "reason": "Left at home"})
    use(bidding, "rename/1", {"name": "Zoé"})
    use(bidding, "initiative", {"place-1": 3, "place-2": 1, "place-3": 2, "reason": "Agreed"})
    use(bidding, "dice")
    use(bidding, "end-time", {"end_time": "18h", "end_day": "2031-01-01"})
    state = bidding.pass_while("auction").state
    assert (state.players[1].set_aside, state.players[1].name) == (["2Ps", "2Ps"], "Zoé")
    assert (state.turn.initiative, state.table_dice, state.ends_at) == ([3, 1, 2], False, 1925056800)


def test_a_substitute_gets_a_new_card_and_wakes_an_empty_kingdom(bidding):
    phone = bidding.client(2)
    use(bidding, "leave/2")
    use(bidding, "substitute/2", {"name": "Yann"})
    assert bidding.state.players[2].present
    assert phone.get(bidding.url("play/")).status_code == 302


def test_the_map_grows_for_a_latecomer_when_every_board_is_owned(umpire):
    played = StoredGame(umpire, 6)
    for name, board in (("A", "0-2"), ("B", "2-0"), ("C", "2-2")):
        use(played, "join", {"name": name, "army": "hurrians", "board": board})
    assert (len(played.state.boards), played.campaign.seats.count()) == (9, 9)
    assert "Confins" in played.client().get(played.url("chronicle/"), headers={"Accept-Language": "fr"}).text


def test_the_device_of_a_latecomer_who_was_undone_does_not_get_the_next_ones_kingdom(bidding):
    use(bidding, "join", {"name": "First", "army": "hurrians", "board": "0-2"})
    phone = bidding.client(4)
    bidding.write(lambda writer: writer.rewind(a.Rewind(writer.campaign.head - 1)))
    assert phone.get(bidding.url("play/")).status_code == 404
    use(bidding, "join", {"name": "Second", "army": "hurrians", "board": "0-2"})
    assert phone.get(bidding.url("play/")).status_code == 302


def test_an_ended_campaign_reopens_with_whoever_is_there(bidding):
    use(bidding, "stop")
    assert "at least two" in use(bidding, "reopen", {"present": [1]}).text
    use(bidding, "reopen", {"present": [1, 3]})
    assert [prompt.subject for prompt in bidding.awaited()] == [1, 3]


def test_a_player_named_second_umpire_umpires_this_campaign_only_until_his_seat_is_reissued(bidding):
    bidding.post(bidding.client(), "umpires/", {"player": 2})
    phone = bidding.client(2)
    assert (phone.get(bidding.url("umpire/")).status_code, phone.get("/campaigns/new/").status_code) == (
        200,
        403,
    )
    bidding.campaign.seats.get(number=2).reissue()
    assert bidding.client(2).get(bidding.url("umpire/")).status_code == 403


def test_a_player_may_bring_his_own_army_until_he_invests(umpire):
    played = StoredGame(umpire, 3)
    saved = saved_army(played.user(1), "Romans", "3Cv", ["4Bd"] * 5)
    played.answer(played.client(1), a.ChooseArmy, 1, {"army": f"own-{saved.pk}"})
    saved.delete()
    assert played.reload().state.players[1].army.bases == {"4Bd": 5}
    assert differences(played.campaign) == []
    assert 1 not in [prompt.subject for prompt in played.do(a.Invest(1)).prompts(a.ChooseArmy)]


def test_deleting_asks_for_the_name_and_takes_the_seats_with_it(bidding):
    client = bidding.client()
    assert "Nothing was deleted" in client.post(bidding.url("delete/"), {"name": "Autumn"}).text
    client.post(bidding.url("delete/"), {"name": " spring  day"})
    assert [model.objects.count() for model in (Campaign, Entry, LedgerLine, User)] == [0, 0, 0, 1]


def test_a_name_with_a_phones_apostrophe_can_be_typed_on_a_laptop(bidding):
    Campaign.objects.update(name="Saison d’hiver")
    bidding.client().post(bidding.url("delete/"), {"name": "Saison d'hiver"})
    assert not Campaign.objects.exists()


def test_the_initiative_tool_and_the_paper_start_from_the_order_that_the_battles_earned(umpire):
    played = StoredGame(umpire, 4).to_battles().fight((2, 40), (4, 30))
    for _moment in ("aftermath", "next turn's auction"):
        form = played.client().get(played.url("umpire/initiative/")).context["form"]
        assert [form[f"place-{place}"].value() for place in range(1, 5)] == [4, 2, 1, 3]
        assert played.client().get(played.url("position/")).context["coming_order"] == [4, 2, 1, 3]
        if played.state.phase == "aftermath":
            played.next_turn()


def test_passing_for_the_missing_spares_the_umpires_own_kingdom(umpire):
    played = StoredGame(umpire, 3).to_auction()
    played.campaign.seats.get(number=1).admit(umpire)
    page = played.client().get(played.url("play/"))
    assert "Open the bids now" not in page.text
    played.post(played.client(), "pass/", {"prompt": page.context["player_page"].pass_keys})
    assert set(played.state.turn.sealed) == {2, 3}


def test_a_substitute_is_not_credited_with_the_battles_before_his(umpire):
    played = StoredGame(umpire, names=["Sargon", "Lugal"]).to_battles().fight(1)
    played.do(a.HandOver(1, "Rimush"), a.Rename(2, "Zagesi")).next_turn().to_battles().fight(1)
    _, first, second = played.client().get(played.url("battles.csv")).text.splitlines()
    assert ("Sargon" in first, "Rimush" in first, "Zagesi" in first) == (True, False, True)
    assert ("Sargon" in second, "Rimush" in second) == (False, True)
    for page in ("battle/1/1/", "chronicle/?turn=0"):
        assert "<bdi>Sargon" in played.client().get(played.url(page)).text
    assert "Sargon" not in played.client().get(played.url("chronicle/?turn=2")).text


def test_a_player_who_has_left_is_told_so(umpire):
    played = StoredGame(umpire, 3).to_auction().do(a.Leave(2))
    told = ["You have left the game" in played.client(n).get(played.url("play/")).text for n in (1, 2)]
    assert told == [False, True]


def test_an_umpire_can_remove_another_but_not_himself_and_a_player_cannot_remove_an_account(bidding, umpire):
    other = User.objects.create_user("other", is_staff=True)
    bidding.campaign.umpires.add(other, bidding.user(2))
    for client, user in ((bidding.client(2), other), (bidding.client(), umpire)):
        bidding.post(client, "umpires/", {"remove": user.pk})
        assert bidding.campaign.umpires.count() == 3
    bidding.post(bidding.client(), "umpires/", {"remove": other.pk})
    assert set(bidding.campaign.umpires.all()) == {umpire, bidding.user(2)}


def test_moving_an_end_that_is_days_away_starts_from_that_day(bidding):
    bidding.do(a.MoveEnd(datetime(2900, 3, 6, 17, 30, tzinfo=UTC).timestamp()))
    page = bidding.client().get(bidding.url("umpire/end-time/")).text
    assert 'value="17:30"' in page
    assert 'value="2900-03-06"' in page


def test_a_battle_that_neither_side_comes_back_to_is_a_draw_and_limits_no_other(umpire):
    played = StoredGame(umpire, 4).to_battles().do(a.End(), a.Reopen(None, (3, 4)))
    played.do(a.Report(2, 3, minutes=50), a.CloseBattles(0))
    assert played.gold() == [20, 20, 30, 10]
    assert "Table 1 is abandoned" in played.client().get(played.url("chronicle/")).text


def test_a_change_of_house_rules_is_in_the_chronicle_for_all_and_can_be_undone(bidding):
    form = bidding.client().get(bidding.url("umpire/house-rules/")).context["form"]
    assert "starting_gold" not in form.fields
    use(bidding, "house-rules", {f.name: f.value() for f in form if f.value()} | {"buy_back_price": 5})
    assert "Price of buying back a base → 5" in bidding.client(2).get(bidding.url("chronicle/")).text
    undoing = bidding.client().get(bidding.url("undo/"), follow=True)
    assert undoing.context["changes"] == [("Price of buying back a base", "5", "3")]
