from armies.dba.lists import built_in
from armies.dba.troops import canonical


def test_the_six_lists_have_twelve_bases_of_known_types():
    armies = built_in().values()
    assert [army.total for army in armies] == [12] * 6
    assert all(canonical(code) == code for army in armies for code in [army.general, *army.bases])
