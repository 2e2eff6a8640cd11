"""What is no number is refused, and never taken for a box left empty."""

from django.http import QueryDict

from scenarios.forms.house_rules import STANDARD, HouseRulesForm
from tests.support.seasons import StoredSeason


def test_a_sheet_with_an_unreadable_rank_is_not_filed(umpire):
    played = StoredSeason(umpire, 3).to_orders()
    response = played.file(played.client(1), 1, {"targets-rank-2": "1-"})
    assert "A rank is a whole number" in response.text
    assert played.reload().state.turn.filing.final == []


def test_an_unreadable_house_rule_reaches_the_server_and_is_refused():
    drawn = HouseRulesForm(None, STANDARD)
    assert 'type="number"' not in str(drawn)
    field = drawn["starting_gold"]
    assert HouseRulesForm(QueryDict(f"{field.html_name}=3-"), STANDARD).has_error(field.name, "invalid")
