from campaign.rules import actions as a


def test_the_winner_must_choose_within_reach_and_choosing_twice_counts_once(annexing):
    phone, key = annexing.client(1), annexing.key(a.Annex, 1)
    assert "Make your choice first" in annexing.answer(phone, a.Annex, 1).text
    assert "“Sumer” cannot be annexed" in annexing.answer(phone, a.Annex, 1, {"board": "sumer"}).text
    annexing.answer(annexing.client(2), a.Annex, 1, {"nothing": ""})
    for board in ("ishuwa", "nairi"):
        annexing.post(phone, "play/", {"prompt": key, "board": board})
    assert (annexing.state.players[1].provinces, annexing.gold()) == (["ishuwa"], [33, 10])


def test_the_winner_may_take_nothing(annexing):
    annexing.answer(annexing.client(1), a.Annex, 1, {"board": "ishuwa", "nothing": ""})
    assert (annexing.state.holders["ishuwa"], annexing.gold()) == (2, [30, 13])
