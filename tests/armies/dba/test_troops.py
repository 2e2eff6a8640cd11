from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.utils import translation

from armies.dba.troops import TROOPS, canonical, kind_of, troop_name


@pytest.mark.parametrize(
    ("typed", "code", "kind"),
    [
        ("3ax", "3Ax", "Ax"),
        ("LCH", "LCh", "LCh"),
        ("mtd-4BW", "Mtd-4Bw", "Bw"),
        ("3kn//4bd", "3Kn//4Bd", "Kn"),
    ],
)
def test_a_code_has_one_spelling_and_one_kind(typed, code, kind):
    assert (canonical(typed), kind_of(code)) == (code, kind)


@pytest.mark.parametrize("typed", ["", "3Zq", "33Ax", "0Ax", "٣Ax", "Kn//", "Kn//Bd//Sp", "general", "Ax\0"])
def test_other_things_are_no_troop_type(typed):
    assert canonical(typed) is None


def test_every_type_has_a_symbol_and_a_french_description():
    symbols = ElementTree.parse(finders.find("armies/troops.svg")).findall("{*}symbol")
    assert {symbol.get("id") for symbol in symbols} == set(TROOPS)
    with translation.override("fr"):
        assert troop_name("3Ax") == "Auxiliaires"
        assert all(translation.gettext(troop.description) != troop.description for troop in TROOPS.values())
