from armies.adlg.system import built_in
from armies.adlg.units import code_of, parts
from armies.dba import lists
from armies.systems import SYSTEMS


def test_each_near_east_kingdom_has_a_sound_roster_without_costs():
    rosters = built_in()
    assert {slug: each.name for slug, each in rosters.items()} == {
        s: a.name for s, a in lists.built_in().items()
    }
    for roster in rosters.values():
        assert (len(roster.corps), SYSTEMS["adlg"].questions(roster)) == (3, [])
        assert 20 <= roster.total <= 30
        for unit in (unit for corps in roster.corps for unit in corps.units):
            assert (code_of(*parts(unit.code)), unit.cost, set(unit.name)) == (unit.code, None, {"en", "fr"})
