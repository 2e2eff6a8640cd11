import codecs
import json
from contextlib import suppress
from io import BytesIO

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from kudurru.common import files

SAVED = '{\n  "name": "Cœur d’Élam, à 5 €",\n  "turns": [1, 2.5, null]\n}\n'
ENCODINGS = [
    (b"", "utf-8"),
    (b"", "cp1252"),
    (codecs.BOM_UTF8, "utf-8"),
    (codecs.BOM_UTF8 * 2, "utf-8"),
    (codecs.BOM_UTF16_LE, "utf-16-le"),
    (codecs.BOM_UTF16_BE, "utf-16-be"),
    (codecs.BOM_UTF32_LE, "utf-32-le"),
]


def read(data):
    return files.parse_json(files.read_text(BytesIO(data)))


@pytest.mark.parametrize("line_end", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(("mark", "encoding"), ENCODINGS)
def test_a_file_reads_the_same_however_it_was_saved(mark, encoding, line_end):
    assert files.decode(mark + SAVED.replace("\n", line_end).encode(encoding)) == SAVED


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-32", "cp1252"])
@pytest.mark.parametrize(
    "text", ["4×Sp", "€", "2€", "Hébreux", "2×Ps, 1×Él", "1\xa0Cv (gén.)", "coding: cp1252, é"]
)
def test_a_text_too_short_to_look_like_prose_is_read_rightly(text, encoding):
    assert files.decode(text.encode(encoding)) == text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_names_in_any_script_survive(encoding):
    assert read('["𒆳", "Саргон", "سرجون", "薩爾貢"]'.encode(encoding)) == ["𒆳", "Саргон", "سرجون", "薩爾貢"]


def test_a_file_at_every_limit_is_read():
    deepest = b"[" * files.DEEPEST_NESTING + b"]" * files.DEEPEST_NESTING
    assert read(deepest.ljust(files.MOST_BYTES)) == json.loads(deepest)


REFUSED = {
    "empty": (codecs.BOM_UTF8 + b" \r\n", "is empty"),
    "cut": (b'{\r\n"name": "Ela', "line 2, column 9"),
    "picture": (b"\x89PNG\r\n\x1a\n\x00\x81\x8d", "not a text file"),
    "half a character": (SAVED.encode("utf-16")[:-1], "not a text file"),
    "false mark": (codecs.BOM_UTF8 + SAVED.encode("cp1252"), "line 1, column 1"),
    "no mark": (SAVED.encode("utf-16-le"), "save it again as UTF-8"),
    "large": (b" " * (files.MOST_BYTES + 1), "larger than 20 MB"),
    "deep": (b"[" * 21 + b"]" * 21, "20 levels"),
    "bottomless": (b'{"a":' * 200_000, "20 levels"),
    "crowded": (b"[" + b"0," * files.MOST_VALUES + b"0]", "more than 1000000 values"),
    "repeated key": ('{"Élam": 1, "Élam": 2}'.encode(), "“Élam” is written twice"),
    "repeated control": (rb'{"\u001b": 1, "\u001b": 2}', r"“\\x1b” is written twice"),
    "long number": (b"9" * 5000, "cannot be stored"),
    "infinite": (b"[1e999]", "cannot be stored"),
    "not a number": (b"[NaN]", "cannot be stored"),
    "null character": (rb'{"a\u0000": 1}', "cannot be stored"),
    "half a pair": (rb'["\ud800"]', "cannot be stored"),
}


@pytest.mark.parametrize("fault", REFUSED)
def test_a_bad_file_is_refused_with_its_cause(fault):
    data, cause = REFUSED[fault]
    with pytest.raises(files.UnreadableFile, match=cause):
        read(data)


def test_a_huge_file_is_not_read_to_its_end():
    file = BytesIO(bytes(2 * files.MOST_BYTES))
    with pytest.raises(files.UnreadableFile):
        files.read_text(file)
    assert file.tell() == files.MOST_BYTES + 1


@pytest.mark.parametrize("name", ["missing.json", "."])
def test_a_path_that_is_no_file_is_named(tmp_path, name):
    with pytest.raises(files.UnreadableFile, match="Cannot open") as refusal:
        files.read_path(tmp_path / name)
    assert str(tmp_path) in str(refusal.value)


@st.composite
def mangled(draw):
    mark, encoding = draw(st.sampled_from(ENCODINGS))
    data = bytearray(mark + SAVED.encode(encoding))
    scraps = st.sampled_from(["", "\\ud800", "\\u0000", "e999", "NaN,", "[", '"', "\ufeff"])
    for _ in range(draw(st.integers(1, 3))):
        at = draw(st.integers(0, len(data)))
        scrap = scraps.map(lambda text: text.encode(encoding, "ignore")) | st.binary(max_size=4)
        data[at : at + draw(st.integers(0, 3))] = draw(scrap)
    return bytes(data)


@settings(max_examples=1000)
@given(mangled() | st.binary())
def test_any_bytes_are_refused_or_give_what_both_databases_can_store(data):
    with suppress(files.UnreadableFile):
        stored = json.dumps(read(data), allow_nan=False, ensure_ascii=False).encode()
        assert rb"\u0000" not in stored.replace(rb"\\", b"")
