from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.template import Context, Template
from django.utils import translation

from armies.dba.lists import built_in
from armies.dba.troops import TROOPS, canonical, kind_of, troop_name


def draw(arguments, **context):
    return Template("{% load counters %}{% counter " + arguments + " %}").render(Context(context))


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


def test_the_six_lists_have_twelve_bases_of_known_types():
    armies = built_in().values()
    assert [army.total for army in armies] == [12] * 6
    assert all(canonical(code) == code for army in armies for code in [army.general, *army.bases])


def test_a_counter_says_in_words_what_its_look_shows():
    assert "Light chariots, general" in draw('"LCh" general=True')
    assert "Auxilia, set aside" in draw('"3Ax" look="set_aside"')
    assert "6×" in draw('"3Ax" count=6')
    assert "×" not in draw('"3Ax" count=1')


def test_a_counter_escapes_its_code():
    assert "<script" not in draw("code", code='"><script>')
