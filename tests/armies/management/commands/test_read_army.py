import json

import pytest
from django.core.management import call_command


@pytest.fixture
def run(tmp_path, capsys):
    def read_army(data, *options):
        path = tmp_path / "list.txt"
        if data is not None:
            path.write_bytes(data)
        try:
            call_command("read_army", str(path), *options)
        except SystemExit as stop:
            return stop.code, capsys.readouterr().out.splitlines()
        return 0, capsys.readouterr().out.splitlines()

    return read_army


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_is_one_list_however_it_was_saved(run, encoding):
    status, lines = run("Élam\r\n• 1×LCh (Général)\r\n• 11\u00a0×\u00a03/4Bw\r\n".encode(encoding), "--json")
    assert status == 0
    assert [json.loads(line) for line in lines] == [
        {"total": 12, "general": "LCh", "bases": {"3Bw": 11}, "choices": 1}
    ]


def test_a_bad_line_fails_the_command_but_not_the_other_lines(run):
    status, lines = run(b"4x3Zq\n\n3Ax, 2Ps\n", "--each-line", "--json")
    first, second = map(json.loads, lines)
    assert status == 1
    assert "4x3Zq" in first["error"]
    assert second == {"total": 2, "general": None, "bases": {"3Ax": 1, "2Ps": 1}, "choices": 0}


@pytest.mark.parametrize(
    ("data", "cause"), [(None, "Cannot open"), (b"", "empty"), (b"1xCv\0, 2xPs", "not a text file")]
)
def test_a_missing_empty_or_binary_file_is_an_error(run, data, cause):
    status, (line,) = run(data, "--each-line", "--json")
    assert status == 1
    assert cause in json.loads(line)["error"]


def test_people_get_the_army_in_the_usual_notation(run):
    assert run(b"KnGen, 3xkn or cv")[1] == [
        "1 x Kn (Gen), 3 x Kn = 4 bases",
        "  “3xkn or cv” offers a choice: the first was taken.",
    ]
