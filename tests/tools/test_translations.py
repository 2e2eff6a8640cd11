"""The French catalogue as committed. `tools/translations.py --check` also compares it with the source."""

import html
import re
from datetime import UTC, datetime

import pytest
from django.utils import dateformat, translation

from tools.translations import PO, faults, texts, uncompiled

CATALOGUE = texts(PO.read_bytes())
SLIPS = {
    "a straight apostrophe or English quotation marks": r"['\"“”]",
    "no no-break space before double punctuation": r"[^\xa0]([;?!»]|:(?![\w/]))",
    "no no-break space after an opening guillemet": r"«[^\xa0]",
    "three dots for an ellipsis": r"\.\.\.",
    "a doubled space": r"\s\s",
    "a capital without its accent": r"\b(Econom|Egalit|Ecri|Etape|Etat)",
    "a name that might call for an elision": r"\b(de|que) %\((player|name|owner|winner|former|target|board)\)s",
}


def test_every_string_is_translated_with_the_same_placeholders():
    assert CATALOGUE
    assert list(faults(CATALOGUE)) == []


def test_the_compiled_catalogue_is_up_to_date():
    assert list(uncompiled(CATALOGUE)) == []


@pytest.mark.parametrize("slip", SLIPS)
def test_the_french_is_set_as_french(slip):
    sentences = (html.unescape(form) for _, french in CATALOGUE.values() for form in french)
    assert [sentence for sentence in sentences if re.search(SLIPS[slip], sentence)] == []


def test_times_are_written_the_french_way():
    moment = datetime(2027, 2, 6, 9, 5, tzinfo=UTC)
    with translation.override("fr"):
        written = [dateformat.format(moment, translation.gettext(pattern)) for pattern in ("H:i", "j M, H:i")]
    assert written == ["9\xa0h\xa005", "6 fév. à 9\xa0h\xa005"]


@pytest.mark.parametrize(
    ("entry", "fault"),
    [
        ('msgid "Pass"\nmsgstr ""', "Untranslated or fuzzy: Pass"),
        ('#, fuzzy\nmsgid "Pass"\nmsgstr "Passer"', "Untranslated or fuzzy: Pass"),
        ('msgid "Die"\nmsgid_plural "Dice"\nmsgstr[0] "Dé"\nmsgstr[1] ""', "Untranslated or fuzzy: Die"),
        ('msgid "Turn %(turn)d"\nmsgstr "Tour %(tour)d"', "Placeholders differ: Turn %(turn)d"),
        ('msgid "Board {number}"\nmsgstr "Planche"', "Placeholders differ: Board {number}"),
        ('msgid "<b>north</b>"\nmsgstr "<b>nord"', "Placeholders differ: <b>north</b>"),
    ],
)
def test_a_faulty_entry_is_named(entry, fault):
    assert list(faults(texts(entry.encode()))) == [fault]


def test_a_translation_changed_since_it_was_compiled_is_named():
    edited = texts(b'msgid "Ledger"\nmsgstr "Registre"')
    assert list(uncompiled(edited)) == ["Out of date in django.mo: Ledger"]
