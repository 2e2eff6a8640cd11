import pytest

from armies.adlg.clauses import LONGEST_CLAUSE, clauses
from armies.adlg.tokens import lines


@pytest.mark.parametrize("filler", ["(", "a ", "a,", "1 ", "x2 ", "general: ", "1\t"])
def test_no_clause_grows_with_its_line(filler):
    """Each token rereads its clause, so that one long clause would cost the square of its length."""
    [(_line, tokens)] = lines("2 LH " + filler * 1000)
    assert max(map(len, clauses(tokens))) <= 2 * LONGEST_CLAUSE
