import csv
import json
import re

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError
from django.utils.html import strip_tags

from campaign.formats import archives
from campaign.journal.projections import Projections, differences
from campaign.models import Base, Entry, LedgerLine, Player
from campaign.presenters.chart import holdings
from campaign.rules import actions as a
from tests.support.games import StoredGame
from tests.support.journal import spoil_position
from tests.support.pages import MARKUP, read
from tests.support.people import command


@pytest.fixture
def played(umpire):
    played = StoredGame(umpire, names=["=1+1", f"Élam; {MARKUP}", "Plain"]).to_battles(economy=[1])
    return played.fight((1, 38.5), lost={2: ["2Ps"]}).do(a.BuyBack(2), a.AdjustGold(3, 1, MARKUP))


def test_the_ledger_explains_every_talent(played):
    page = played.client(1).get(played.url("ledger/")).text
    assert sorted(re.findall(r"([+-]\d+)\s+Balance\s+(\d+)", strip_tags(page))) == [
        ("+10", "29"),
        ("+20", "20"),
        ("+5", "34"),
        ("-1", "19"),
    ]
    assert "Pillage: half of 20, rounded up" in page


@pytest.mark.parametrize(
    "damage",
    [
        lambda: Player.objects.filter(number=1).update(gold=99),
        lambda: Player.objects.filter(number=1).delete(),
        lambda: LedgerLine.objects.last().delete(),
        lambda: Base.objects.update(set_aside=False),
        lambda: spoil_position(lambda text: text.replace('"gold":34', '"gold":35')),
        lambda: spoil_position(lambda text: "tea"),
    ],
)
def test_verify_finds_and_repairs_a_table_that_disagrees_with_the_journal(played, damage):
    call_command("verify")
    before, version = Projections.stored(played.campaign).by_model, played.reload().campaign.version
    damage()
    with pytest.raises(CommandError, match="With a difference: 1"):
        call_command("verify")
    assert "was rebuilt" in command("verify", "--repair")
    assert "was rebuilt" not in command("verify", "--repair")
    assert (Projections.stored(played.campaign).by_model, played.reload().campaign.version) == (
        before,
        version + 1,
    )


@pytest.mark.parametrize("damage", [lambda entry: entry.delete(), lambda entry: entry.update(events="[{")])
def test_nothing_is_rebuilt_from_a_damaged_journal(played, damage):
    before = Projections.stored(played.campaign).by_model
    damage(Entry.objects.filter(number=3))
    for flags in ([], ["--repair"]):
        with pytest.raises(CommandError, match="With a difference: 1"):
            call_command("verify", *flags)
    assert Projections.stored(played.campaign).by_model == before


@pytest.mark.parametrize(
    "spoil",
    [
        lambda text: "",
        lambda text: text[:-50],
        lambda text: text.partition("{")[0] + "{}",
        lambda text: text.replace('"gold":34', '"gold":35'),
    ],
)
def test_a_position_that_is_blank_or_spoilt_is_folded_again(played, spoil):
    before = played.state
    spoil_position(spoil)
    assert played.reload().state == before
    assert played.client(1).get(played.url("play/")).status_code == 200


def test_another_releases_position_is_no_difference(played):
    spoil_position(lambda text: "0123abcd {}")
    assert command("verify").endswith("With a difference: 0.")


def test_the_database_itself_refuses_a_negative_treasury(played):
    with pytest.raises(IntegrityError):
        Player.objects.update(gold=-1)


def rows(played, sheet):
    return list(
        csv.reader(played.client().get(played.url(f"{sheet}.csv")).content.decode("utf-8-sig").splitlines())
    )


def test_the_projections_know_of_land(annexing):
    annexing.do(a.Annex(1, "ishuwa"))
    assert rows(annexing, "provinces")[1:] == [
        ["0", "Ishuwa", "", "Player 2", "Adjustment (=A dowry)"],
        ["1", "Ishuwa", "Player 2", "Player 1", "Annexed"],
    ]
    assert rows(annexing, "standings")[1][-3:] == ["33", "1", "Ishuwa"]
    assert rows(annexing, "ledger")[-1] == ["1", "The bank", "Player 1", "3", "Tribute (1 province)"]
    assert holdings(annexing.campaign) == {1: [0, 1], 2: [1, 0]}
    assert "takes a province from Player 2: Ishuwa" in read(annexing, "chronicle/?player=2")
    assert "1 province · Ishuwa" in read(annexing, "kingdoms/")
    assert "Player 1 Province" in read(annexing, "board/1/3/")
    assert "7. Provinces" in read(annexing, "rules/")
    copy, _lost = archives.store(*archives.read(json.loads(archives.export(annexing.campaign))))
    assert (copy.state, differences(copy)) == (annexing.state, [])
