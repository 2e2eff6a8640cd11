import json
import tracemalloc
from contextlib import suppress
from copy import deepcopy
from random import Random

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from campaign.formats.records import reader
from campaign.formats.results import result
from campaign.models import Campaign
from campaign.rules import actions as a
from tests.support.records import EMPTIES, KEYS, RECORDS, places, play, small


def changed(path, value):
    record = inner = small()
    *steps, last = (int(step) if step.isdigit() else step for step in path.split("."))
    for step in steps:
        inner = inner[step]
    inner[last] = value
    return record


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("path", "value", "part", "cause"),
    [
        ("format", "kudurru-record/2", "setup", "not a record"),
        ("playrs", [], "setup", "“playrs”: This key is unknown"),
        ("house_rules", {"tols": True}, "setup", "key is unknown"),
        ("house_rules", {"starting_gold": None}, "setup", "starting_gold"),
        ("house_rules", {"starting_gold": True}, "setup", "whole number"),
        ("map", [["west", None, "middle", "east"]], "setup", "separate pieces"),
        ("map", [list("abcdefghi")], "setup", "at most 8"),
        ("players.1.army", "romans", "setup", "Unknown army"),
        ("players.1.name", "B" * 81, "setup", "80"),
        ("players.1.invests", {"economy": 4}, "setup", "B: That is 4 tokens"),
        ("players.1.invests", {"econmy": 0}, "setup", "econmy"),
        ("turns", [{}] * 101, "setup", "at most 100 turns"),
        ("turns.0.revolution", {}, "revolution", "one die for each token"),
        ("turns.0.revolution.B", {"economy": [1]}, "revolution", "one die for each token"),
        ("turns.0.revolution.Élam", {"demography": [7]}, "revolution", "not 7"),
        ("turns.0.mercenaries", 4, "mercenaries", "not 4"),
        ("turns.0.mercenaries", None, "mercenaries", "missing"),
        ("turns.0.mercenaries", "2", "mercenaries", "“mercenaries”: A whole number"),
        ("turns.0.bids", [3], "bids", "“bids › 1”: An object"),
        ("turns.0.battles.0.stand", None, "battles", "key is unknown"),
        ("turns.0.battles.0.minutes", None, "battles", "minutes”: This key is missing"),
        ("turns.0.bid", [], "bids", "“bid”: This key is unknown"),
        ("turns.0.bids", [{"B": {"Wb": 1}}], "bids", "No lot “Wb”"),
        ("turns.0.bids", [{"B": {"Ax": 2}}, {"C": {"Ax": 3}}], "bids", "no bid to make"),
        ("turns.0.bids", [{"Z": {}}], "bids", "No player is called “Z”"),
        ("turns.0.bids", False, "bids", None),
        ("turns.0.initiative.B", [6], "initiative", "missing"),
        ("turns.0.initiative.B", [2, 3], "initiative", "not called for"),
        ("turns.0.invasions", [], "invasions", "missing"),
        ("turns.0.invasions.0.by", "B", "invasions", "invades next"),
        ("turns.0.invasions.0.via", [], "invasions", "shortest route"),
        ("turns.0.invasions.0.crossings.0.toll", 1, "invasions", "toll"),
        ("turns.0.invasions.0.crossings.0.offers", {"B": 1}, "invasions", "cannot make this offer"),
        ("turns.0.battles.0.winner", "B", "battles", "two sides"),
        ("turns.0.battles.0.minutes", 0, "battles", "above 0"),
        ("turns.0.battles.0.stands", True, "battles", "did not run late"),
        ("turns.0.aftermath.Élam.set_aside", ["3Bw"], "aftermath", "set_aside"),
        ("turns.0.aftermath.Élam.takes", "gold", "aftermath", "takes"),
        ("turns.0.aftermath.Élam.demography", {"die": 3, "base": "3Bw"}, "aftermath", "demography"),
        ("turns.0.aftermath.Élam.demography", {"die": 4}, "aftermath", "demography"),
        ("turns.0.aftermath.B", {"buys_back": ["2Ps"]}, "aftermath", "buys_back"),
        ("turns.0.aftermath.B", {"demography": {"die": 0}}, "aftermath", None),
    ],
)
def test_a_fault_is_placed_and_named(path, value, part, cause):
    if cause is None:  # Empty, zero and false all mean that nothing was written.
        assert reader.read(changed(path, value))[-1] == a.End()
        return
    with pytest.raises(reader.BadRecord, match=cause) as caught:
        reader.read(changed(path, value))
    assert (caught.value.turn, caught.value.part) == (part != "setup", part)


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("path", "value"),
    [
        ("name", None),
        ("map", [[None] * 12, [None] * 9 + ["west", "middle", "east"], []]),
        ("turns.0.invasions.0.crossings.0.toll", None),
        ("turns.0.invasions.0.by", "E\u0301lam"),
        ("turns.0.battles.0.stands", None),
    ],
)
def test_other_ways_of_writing_a_record_give_the_same_game(path, value):
    assert reader.read(changed(path, value)) == reader.read(small())


@pytest.mark.django_db
def test_a_record_with_no_map_is_played_on_the_near_east():
    record = json.loads((RECORDS / "six-kingdoms.json").read_bytes())
    assert reader.read(record | {"map": None}) == reader.read(record)


@pytest.mark.django_db
def test_the_first_fault_in_order_of_play_is_the_one_reported():
    record = changed("turns.0.battles.0.winner", "B")
    record["turns"][0]["aftermath"] = {"typo": 1}
    record["turns"].append({"typo": 1})
    with pytest.raises(reader.BadRecord, match="Turn 1, “battles”"):
        reader.read(record)


@pytest.mark.django_db
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_record_reads_the_same_however_it_was_saved(tmp_path, encoding):
    text = json.dumps(small(), ensure_ascii=False, indent=1).replace("\n", "\r\n")
    (tmp_path / "record.json").write_bytes(text.encode(encoding))
    assert play(tmp_path / "record.json")[1][0]["gold"] == {"Élam": 12, "B": 18, "C": 27}


@pytest.mark.django_db
def test_an_unfinished_record_with_the_clubs_own_army_is_uploaded_and_goes_on(client, umpire):
    record = changed("players.1.army", "rome") | {
        "unfinished": True,
        "armies": {"rome": {"general": "3cv", "bases": {"4Bd": 11}}},
    }
    client.force_login(umpire)
    upload = SimpleUploadedFile("day.json", json.dumps(record).encode())
    assert "Next turn" in client.post("/campaigns/upload/", {"token": "t", "file": upload}, follow=True).text
    assert Campaign.objects.get().state.players[2].army.general == "3Cv"


@pytest.mark.django_db
def test_an_armys_name_is_refused_rather_than_cut():
    rome = {"name": "R" * 81, "general": "3Cv", "bases": {"4Bd": 11}}
    with pytest.raises(reader.BadRecord, match="80"):
        reader.read(changed("players.1.army", "rome") | {"armies": {"rome": rome}})


@pytest.mark.django_db
def test_a_mangled_record_is_played_or_refused_and_never_crashes():
    luck, refused = Random(1), 0
    odd = [
        None,
        True,
        -1,
        0,
        7,
        10**400,
        1e308,
        float("nan"),
        2.5,
        "",
        "gold",
        "general",
        "x" * 999,
        [],
        [[]],
        {},
        {"": {}},
    ]
    originals = [
        json.loads((RECORDS / f"{name}.json").read_bytes()) for name in ("house-rules", "three-kingdoms")
    ]
    for _ in range(500):
        record = deepcopy(luck.choice([small(), *originals]))
        found = list(places(record))
        (holder, key), (donor, other) = luck.choice(found), luck.choice(found)
        holder[key] = deepcopy(donor[other] if luck.random() < 0.3 else luck.choice(odd))
        refused += 1
        with suppress(reader.BadRecord):
            reader.read(record)
            refused -= 1
    assert 300 < refused < 500


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("turn", "part"),
    [
        ({"sits_out": ["Nobody"], "orders": {"Nobody": {}}}, "sits_out"),
        ({"sits_out": ["B", "C"]}, "sits_out"),
        ({"sits_out": ["Nobody"], "mercenaries": 4}, "mercenaries"),
        ({"sits_out": ["B"], "orders": {"B": {}}}, "orders"),
        ({"orders": {"B": {"targets": ["B"]}}}, "orders"),
        ({"orders": {"B": {"blocks": ["Nobody"]}}}, "orders"),
        ({"orders": {"B": {"bids": {"Wb": 1}}}}, "orders"),
        ({"orders": {"B": {"bids": {"Ax": 21}}}}, "orders"),
        ({"orders": {"B": {"target": ["C"]}}}, "orders"),
        ({"orders": {}, "bids": [{"B": {"Ax": 1}}]}, "orders"),
        ({"orders": {}, "battles": [{"unfought": True, "minutes": 5}]}, "battles"),
    ],
)
def test_a_fault_in_a_seasons_keys_is_placed(turn, part):
    record = small()
    record["turns"][0] |= {"bids": None, "invasions": None} | turn
    with pytest.raises(reader.BadRecord) as fault:
        reader.read(record)
    assert (fault.value.turn, fault.value.part) == (1, part)


def turn(**parts):
    return {"turns": [small()["turns"][0] | parts]}


ENDLESS = {
    "at most 24 players": {"players": EMPTIES},
    "at most 100 turns": {"turns": EMPTIES},
    "“map › 1” has too many": {"map": [EMPTIES]},
    "“armies” has too many": {"armies": KEYS},
    "“{…}” has too many": KEYS,
    "“turns › 1” has too many": {"turns": [KEYS]},
    "Turn 1, “battles”: “battles” has too many": turn(battles=EMPTIES),
    "crossings” has too many": turn(invasions=[{"crossings": [{}] * 500}] * 400),
    "Turn 1, “mercenaries”": turn(mercenaries=None, battles=EMPTIES),
}


@pytest.mark.parametrize("fault", ENDLESS)
def test_a_record_with_an_endless_list_is_refused_in_little_memory(fault):
    tracemalloc.start()
    try:
        with pytest.raises(reader.BadRecord, match=fault):
            reader.read(small() | ENDLESS[fault])
        assert tracemalloc.get_traced_memory()[1] < 20e6
    finally:
        tracemalloc.stop()


def test_a_record_whose_names_look_alike_still_plays(db):
    record = small()
    first, second = (player["name"] for player in record["players"][:2])
    twins = json.loads(json.dumps(record).replace(f'"{second}"', f'"{first.upper()}"'))
    assert {first, first.upper()} <= result(reader.store(reader.read(twins)))["gold"].keys()
