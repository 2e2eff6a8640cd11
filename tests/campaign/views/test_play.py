from random import Random

from campaign.access import Viewer
from campaign.bots.player import answer
from campaign.forms.by_action import form_for
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.pages import queries

HTMX = {"headers": {"HX-Request": "true"}}
NONSENSE = [
    "",
    " ",
    "0",
    "-1",
    "1.5",
    "9" * 5000,
    "²",
    "٣",
    "\0",
    "<b>",
    "NaN",
    "1e999",
    "general",
    "99999999999999999999",
]


def test_an_overbid_changes_nothing_says_why_and_keeps_what_was_typed(umpire):
    played = StoredGame(umpire, 3).to_auction()
    response = played.answer(played.client(1), a.Bid, 1, {"lot-Ax": 13, "lot-Wb": " 11 "})
    assert response.status_code == 422
    assert "Your bids come to 24 talents; you have 20." in response.text
    assert 'value="13"' in response.text
    assert played.state.turn.sealed == {}


def test_a_repeated_form_counts_once_and_a_stale_one_not_at_all(umpire):
    played = StoredGame(umpire, 3)
    client, form = played.client(1), {"prompt": played.key(a.Invest, 1), "economy": 2, "token": "once"}
    played.post(client, "play/", form)
    assert "It counts once" in played.post(client, "play/", form, **HTMX).text
    assert "The game moved on" in played.post(client, "play/", form | {"token": "again"}).text
    assert played.gold()[0] == 18


def test_a_block_and_a_closing_answer_only_what_their_sender_saw(umpire):
    played = (
        StoredGame(umpire, 6).to_invasions().do(a.Invade(1, 5), a.Route(1, "mitanni"), a.Route(1, "zagros"))
    )
    seen = played.do(a.Offer(5, 6)).key(a.Block, 2)
    played.do(a.Offer(5, 0)).post(played.client(2), "play/", {"prompt": seen, "blocks": "true"})
    assert played.state.turn.march.asked == 2
    seen = played.to_battles().do(*(a.Report(n, None, minutes=30) for n in (1, 2, 3))).key(a.CloseBattles, 0)
    played.do(a.Report(1, 1)).post(played.client(), "play/", {"prompt": seen})
    assert played.state.phase == "battles"


def test_passing_for_the_missing_spares_a_bid_that_came_in_meanwhile(umpire):
    played = StoredGame(umpire, 3).to_auction(lots=1)
    keys = [played.key(a.Bid, number) for number in (1, 2, 3)]
    played.do(a.Bid(2, {"Ax": 4})).post(played.client(), "pass/", {"prompt": keys})
    assert played.state.turn.lots["Ax"].buyer == 2


def test_a_player_cannot_overrule_a_clock_that_has_run(umpire):
    played = StoredGame(umpire, 2).to_battles().do(a.SetTime(1, 50))
    played.answer(played.client(1), a.Report, 1, {"winner": 1, "minutes": 2})
    assert played.state.turn.battles[0].minutes == 50


def test_no_nonsense_in_any_form_gives_a_server_error(umpire):
    played, luck, tried = StoredGame(umpire, 6, tolls=True), Random(3), set()
    client = played.client()
    while played.state.turn.number < 5:
        for prompt in played.prompts():
            fields = form_for(Viewer(played.campaign, umpire), prompt).fields
            if fields and prompt.action not in tried:
                tried.add(prompt.action)
                head, key = played.campaign.head, played.campaign.key_of(prompt)
                for text in NONSENSE:
                    data = {"prompt": key} | dict.fromkeys(fields, text)
                    assert played.post(client, "play/", data, **HTMX).status_code in (200, 422)
                    if played.campaign.head > head:
                        played.write(lambda writer, head=head: writer.rewind(a.Rewind(head)))
                        head, key = played.campaign.head, played.key(prompt.action, prompt.subject)
        played.do(answer(played.state, played.awaited()[0], luck))
    assert len(tried) >= 16


def test_the_umpire_is_told_when_another_turn_will_not_fit(umpire, monkeypatch):
    played = StoredGame(umpire, 2).to_battles()
    began = played.state.turn.began_at
    later = played.campaign.created_at.fromtimestamp(began + 3600, played.campaign.created_at.tzinfo)
    monkeypatch.setattr("django.utils.timezone.now", lambda: later)
    played.fight(None)
    for minutes_left, told in ((70, False), (50, True)):
        page = played.do(a.MoveEnd(began + 3600 + 60 * minutes_left)).client().get(played.url("play/")).text
        assert "another turn will not fit" in page
        assert ("hidden" not in page.split('id="endings"')[1].split(">")[0]) == told


def test_a_game_page_costs_at_most_ten_queries_and_no_more_for_24_players_than_for_six(umpire):
    pages = ["", "play/", "wall/", "kingdoms/", "chronicle/", "ledger/", "story/", "position/", "rules/"]
    costs = []
    for players in (6, 24):
        played = StoredGame(umpire, players, table_dice=False)
        played.play_until(lambda state: state.turn.number == 2 and state.phase == "battles")
        costs.append(
            [
                queries(client, played.url(page))[1]
                for client in (played.client(), played.client(1))
                for page in pages
            ]
        )
    assert costs[0] == costs[1]
    assert max(costs[0]) <= 10


def test_passing_for_the_missing_spares_the_umpires_own_kingdom(umpire):
    played = StoredGame(umpire, 3).to_auction()
    played.campaign.seats.get(number=1).admit(umpire)
    page = played.client().get(played.url("play/"))
    assert "Open the bids now" not in page.text
    played.post(played.client(), "pass/", {"prompt": page.context["player_page"].pass_keys})
    assert set(played.state.turn.sealed) == {2, 3}
