"""Campaigns fought with each battle system, from the set-up to the archive."""

import json
import re
from random import Random

import pytest
from django.test import Client
from django.utils.html import strip_tags

from armies.models import SavedArmy
from armies.other.reader import read as read_named_units
from armies.unreadable import Unreadable
from campaign.bots import player as bots
from campaign.formats import archives
from campaign.formats.results import result
from campaign.journal import corrections
from campaign.journal.projections import differences
from campaign.models import Campaign
from campaign.rules import actions as a
from campaign.rules.phases import aftermath, battles
from campaign.rules.refusals import Refusal
from campaign.rules.state import LossPoints
from campaign.rules.systems import adlg
from tests.support.armies import hosts
from tests.support.games import Game, StoredGame
from tests.support.invariants import assert_sound
from tests.support.seasons import StoredSeason

BROKEN = ("levy",) * 4 + ("disordered levy",)
RAW_CODE = re.compile(r"(?:light|medium|heavy)-[a-z]+|javelinmen|hired |disordered ")


def score(game, *lost):
    return adlg.score(game.state, game.state.players[1], lost)


@pytest.mark.parametrize(
    ("lost", "points"),
    [
        ("levy", 2),
        ("disordered levy", 1),
        ("fled levy", 1),
        ("scythed-chariots", 0),
        ("general 1", 5),
        ("disordered general 1", 1),
        ("general 1 alone", 3),
        ("general 1 alone,general 1", 5),
        ("general 2", 2),
        ("camp", 6),
    ],
)
def test_each_adlg_loss_counts_its_points_against_a_cohesion_without_scythed_chariots(lost, points):
    assert score(hosts(Game(2, system="adlg")), *lost.split(",")) == (points, 9)


def test_an_adlg_mercenary_adds_to_the_cohesion():
    game = hosts(Game(2, system="adlg")).to_auction().do(a.Bid(1, {"javelinmen": 1})).to_battles()
    assert score(game, "hired javelinmen") == (2, 10)


def test_only_routed_units_and_generals_count_as_losses_and_no_generals_unit_is_set_aside():
    game = hosts(Game(2, system="adlg")).to_battles()
    game.fight(2, lost={1: ["general 1", "general 2", "levy", "levy", "levy", "fled cataphracts", "camp"]})
    assert game.state.players[1].set_aside == ["levy"] * 3
    assert aftermath.capturable(game.state, game.state.players[1]) == (
        "cataphracts",
        "levy",
        "scythed-chariots",
    )


@pytest.mark.parametrize(
    "lost",
    [["cataphracts", "fled cataphracts"], ["fled general 2"], ["fled camp"], ["general"], ["camp"] * 2],
)
def test_an_adlg_report_cannot_mark_what_is_not_on_the_table(lost):
    with pytest.raises(Refusal, match="base_not_fielded"):
        hosts(Game(2, system="adlg")).to_battles().fight(2, lost={1: lost})


@pytest.mark.parametrize(
    ("winner", "lost", "odd"),
    [
        (2, {1: BROKEN}, False),
        (2, {1: BROKEN[:-1]}, True),
        (None, {1: BROKEN}, True),
        (None, {1: BROKEN, 2: BROKEN}, False),
        (2, {1: BROKEN, 2: BROKEN}, True),
    ],
)
def test_an_adlg_result_looks_odd_unless_only_the_loser_broke(winner, lost, odd):
    game = hosts(Game(2, system="adlg")).to_battles().do(a.Report(1, winner, lost, 90))
    assert battles.looks_odd(game.state, game.state.turn.battles[0]) == odd


def test_an_army_of_another_system_is_refused():
    with pytest.raises(Refusal, match="army_of_another_system"):
        hosts(Game(2))


def test_a_name_too_long_for_a_unit_is_refused_rather_than_cut():
    with pytest.raises(Unreadable, match="40 characters"):
        read_named_units(f"1 King (general), 4 {'Very ' * 9}long")


def test_a_dba_archive_says_nothing_of_systems(umpire):
    archive = archives.export(StoredGame(umpire, 2).campaign)
    assert not re.search("system|corps|loss_points|fortified|army_list", archive)
    assert json.loads(archive)["format"] == "kudurru-archive/1"


def assert_stored_whole(game):
    assert differences(game.campaign) == []
    copy, _bids_lost = archives.store(json.loads(archives.export(game.campaign)))
    assert copy.state.players == game.state.players
    assert result(copy)["turns"] == result(game.campaign)["turns"]
    assert differences(copy) == []


def french(client, url):
    response = client.get(url, headers={"Accept-Language": "fr"})
    assert response.status_code == 200, url
    return strip_tags(response.content.decode())


@pytest.mark.parametrize("system", ["adlg", "other"])
@pytest.mark.sqlite_is_enough
def test_bots_play_a_day_with_provinces_and_no_page_shows_a_raw_code_or_speaks_of_bases(umpire, system):
    game = StoredGame(umpire, 4, system=system, province_income=2)
    chair, luck, seen = game.client(), Random(3), set()
    game.play_in_one_go(lambda state: state.turn.number == 2)
    while game.state.turn.number < 3:
        prompt = game.awaited()[0]
        if prompt.action not in seen:
            seen.add(prompt.action)
            shown = french(chair, game.url("play/")) + french(chair, game.url("wall/"))
            assert (RAW_CODE.findall(shown), "socle" in shown.lower()) == ([], False)
        game.do(bots.answer(game.state, prompt, luck))
    pages = "kingdoms/ chronicle/?turn=2 ledger/ story/ story.html rules/ position/ sheets/ battle/2/1/ battles.csv ledger.csv"
    for page in (*pages.split(), "umpire/bases/1/", "umpire/join/", "rewind/1/"):
        assert not RAW_CODE.findall(french(chair, game.url(page))), page
    assert "socle" not in french(chair, game.url("story.html")) + french(chair, game.url("chronicle/?turn=2"))
    game.write(lambda writer: corrections.correct(writer, 2, a.Report(1, None, {}, 50)))
    assert game.campaign.battle_set.get(turn=2, number=1).minutes == 50
    assert_stored_whole(game.play_in_one_go(lambda state: state.turn.number == 5).do(a.End()))
    assert game.post(chair, "again/").url.startswith("/scenarios/")


@pytest.mark.parametrize("system", ["dba", "adlg", "other"])
def test_bots_play_a_season_whose_orders_and_wishes_name_its_units(umpire, system):
    game = StoredSeason(umpire, 4, system=system).to_orders()
    phone, lot = game.client(1), game.state.mercenaries[0]
    game.file(phone, 1, {f"bid-{lot}": 2, "targets": 2})
    assert not RAW_CODE.findall(french(phone, game.url("orders/")))
    game.do(*(a.FileOrders(number) for number in (2, 3, 4)))
    assert game.state.players[1].hired == [lot]

    lost = game.state.own_bases(game.state.players[1])[-1]
    game.report(1, by=2, winner=1, lost={1: (lost,)})
    assert not RAW_CODE.findall(french(phone, game.url("play/")))
    game.post(phone, "wishes/", {"prompt": game.key(a.Report, 1), "buys_back": lost, "confirm": ""})
    game.do(a.Report(2, None, {}, 60))
    assert game.state.previous.settlements[1].bought == (lost,)
    assert_stored_whole(game.play_in_one_go(lambda state: state.turn.number == 4))


@pytest.mark.parametrize("system", ["adlg", "other"])
def test_every_unit_is_accounted_for_through_a_long_campaign(system):
    game = Game(5, system=system)
    for turn in range(2, 12):
        game.play_until(lambda state, turn=turn: state.turn.number == turn, seed=turn)
        assert_sound(game.state, game.events)
    assert {"captive_taken", "bases_bought_back", "lot_hired"} <= {event.kind for event in game.events}


def set_up(umpire, system, drawn_for=None, **typed):
    client = Client()
    client.force_login(umpire)
    rules = {"starting_gold": 20, "buy_back_price": 3, "demography": "on_4_plus", "revolution": "per_player"}
    sent = {"token": "t", "time_zone": "UTC", "player-1": "Ann", "player-2": "Bob", "system": system}
    return client.post(f"/campaigns/new/?system={drawn_for or system}", rules | sent | typed)


def test_choosing_a_system_draws_the_set_up_again_with_its_armies_and_founds_nothing(umpire):
    page = set_up(umpire, "adlg", drawn_for="dba").content.decode()
    assert all(part in page for part in ('value="Ann"', "points-routed", "system=adlg"))
    assert not Campaign.objects.exists()


def test_a_club_sets_its_own_loss_points(umpire):
    set_up(umpire, "adlg", **{"points-camp": 0, "points-fled": 2})
    state = Campaign.objects.get().state
    assert (state.system, state.loss_points) == ("adlg", LossPoints(fled=2, camp=0))
    assert len(state.players[1].army.corps) == 3


def test_under_other_rules_the_umpire_names_the_mercenaries_and_any_name_stays_a_name(umpire):
    odd = read_named_units("Odd\n1 King (general), 2 captive, 2 levy, 1 <b>x</b>").army
    saved = SavedArmy.objects.create(owner=umpire, army=odd)
    assert set_up(umpire, "other", **{"lot-1": "Ogres", "lot-3": "Ogres"}).status_code == 422
    set_up(umpire, "other", **{"lot-1": "Ogres", "lot-2": "levy", "army-1": saved.army.slug})
    campaign = Campaign.objects.get()
    assert campaign.state.mercenaries == ("Ogres", "“levy”")
    text = french(Client(), f"{campaign.get_absolute_url()}position/")
    assert "King*, 2 × captive, 2 × levy, &lt;b&gt;x&lt;/b&gt;" in text


def test_a_roster_made_from_the_play_page_takes_the_field(umpire):
    game = StoredGame(umpire, 2, system="other")
    phone = game.client(1)
    link = re.search(r'href="(/armies/new/[^"]+)"', phone.get(game.url("play/")).content.decode())
    address = link[1].replace("&amp;", "&")
    units = {"c0-u0-name": "Knights", "c0-u0-count": 2, "c0-u1-name": "Serfs", "c0-u1-count": 5}
    phone.post(address, units | {"rows": 2, "c0-host": 0, "name": "Feudal", "save": ""})
    assert game.reload().state.players[1].army.bases == {"Knights": 1, "Serfs": 5}


@pytest.mark.parametrize("address", ["/campaigns/rehearsal/", "/campaigns/rehearsal/season/"])
def test_a_rehearsal_can_be_fought_with_adlg(umpire, client, address):
    client.force_login(umpire)
    assert client.post(address, {"token": "t", "system": "adlg"}, follow=True).status_code == 200
    assert Campaign.objects.get().state.system == "adlg"
