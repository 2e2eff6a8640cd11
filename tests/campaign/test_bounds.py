"""A file of many small faults is refused before each of them has been described."""

import json
import tracemalloc

import pytest

from campaign.formats import archives
from campaign.formats.records import reader
from kudurru.common.files import UnreadableFile
from tests.support.games import StoredGame
from tests.support.records import small

MANY = 200_000
EMPTIES, KEYS = [{}] * MANY, dict.fromkeys(map(str, range(MANY)), "")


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


@pytest.mark.parametrize(
    "swell",
    [
        lambda data: data.update(KEYS),
        lambda data: data.update(entries=EMPTIES),
        lambda data: data.update(advice=EMPTIES[:90_000]),
        lambda data: data["entries"][0].update(rolled=KEYS),
        lambda data: data["entries"][0]["action"].update(kingdoms=EMPTIES),
        lambda data: data["entries"][0]["events"][0].update(boards=EMPTIES),
    ],
)
def test_an_archive_with_an_endless_list_is_refused_at_its_first_fault(umpire, swell):
    swell(data := json.loads(archives.export(StoredGame(umpire).campaign)))
    with pytest.raises(UnreadableFile, match="not hold a playable") as refusal:
        archives.store(data | {"sha256": archives.checksum(data)})
    faults = getattr(refusal.value.__cause__, "error_count", lambda: 1)
    assert faults() <= len(archives.ArchivedEntry.model_fields)
