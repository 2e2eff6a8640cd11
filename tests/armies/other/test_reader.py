from dataclasses import replace

import pytest

from armies.army import Unit
from armies.other.reader import read as read_named_units


@pytest.mark.parametrize(
    "text",
    [
        "2 Companions (general), 6 Phalangites, 1 Elephant",
        "Macedon\n- Companions x2 [Gen]\n- Phalangites: 6\n- Elephant",
        "Général : 2x Companions\n6 × Phalangites;Elephant (1)",
        "2;Companions;general\nPhalangites\t6\n1,Elephant",
    ],
)
def test_named_units_are_read_with_their_general(text):
    (corps,) = read_named_units(text).army.corps
    assert corps.units == (
        replace(Unit("Companions", 2), with_general=True),
        Unit("Phalangites", 6),
        Unit("Elephant"),
    )
