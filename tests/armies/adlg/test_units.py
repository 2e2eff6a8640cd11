from django.utils import translation

from armies.adlg.units import OPTIONS, TYPES, code_of, troops_of, unit_name
from armies.dba.troops import TROOPS
from armies.templatetags.counters import counter
from rules_aoc.library import library


def test_a_code_is_canonical_and_worded_in_either_language():
    code = code_of("heavy-cavalry", "elite", ["bow", "impact", "bow"])
    assert (code, code_of("bowmen", options=["bow"])) == ("heavy-cavalry/elite+impact+bow", "bowmen")
    assert unit_name(code) == "heavy cavalry (impact, bow, elite)"
    with translation.override("fr"):
        assert unit_name(code, short=True) == "HC impact arc élite"
        assert "#Cv" in counter(code)
        assert "cavalerie lourde" in counter(code)
    assert "&lt;i&gt;" in counter("<i>")


def test_each_type_has_a_drawing_and_troops_that_the_reference_knows():
    for slug, type_ in TYPES.items():
        assert type_.symbol in TROOPS
        assert set(troops_of(code_of(slug, options=OPTIONS))) <= set(library().troops)
    assert troops_of("medium-swordsmen/elite+impetuous") == ["mi", "foot", "impetuous"]
