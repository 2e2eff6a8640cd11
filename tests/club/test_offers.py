import pytest

from armies import library
from club import people
from club.models import Club, Role
from scenarios import library as scenarios
from tests.support.armies import saved_army
from tests.support.members import about, browser, member


@pytest.fixture
def club(umpire):
    return people.install_umpire(umpire)


def test_an_offered_army_and_scenario_reach_the_club_alone_while_their_owner_is_in_it(club, umpire, settings):
    settings.PUBLIC_URL = "http://testserver"
    anne, outsider = member(club, "Anne", Role.UMPIRE), member(Club.objects.create(), "Other", Role.HEAD)
    army = saved_army(anne, "Légions", "3Cv", ["4Bd"])
    address = scenarios.save(anne, scenarios.default())

    def shared_with(user):
        return f"own-{army.pk}" in library.available(user, "dba"), browser(user).get(
            address
        ).status_code == 200

    assert shared_with(umpire) == (False, False)
    for page in (f"/armies/{army.pk}/offer/", f"{address}offer/") * 2:
        browser(anne).post(page, {"offer": club.key})
    assert (shared_with(umpire), shared_with(outsider)) == ((True, True), (False, False))
    assert browser(umpire).get(f"{address}edit/").status_code == 404
    about(umpire, anne, club, "remove")
    assert shared_with(umpire) == (False, False)
