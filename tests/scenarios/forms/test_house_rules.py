from dataclasses import asdict

import pytest
from django.http import QueryDict

from campaign.rules.house_rules import HouseRules
from scenarios.forms.house_rules import STANDARD, HouseRulesForm

UNUSUAL = HouseRules(999, 1, None, "automatic", "first_only", False, False, True)
LAND = HouseRules(province_income=0, victory="provinces")


@pytest.mark.parametrize("rules", [HouseRules(), UNUSUAL, LAND])
def test_the_form_gives_back_the_rules_that_it_showed(rules):
    shown = {field.name: field.value() for field in HouseRulesForm(None, rules, season=True)}
    assert shown == asdict(rules)
    form = HouseRulesForm(shown)
    assert form.is_valid()
    assert form.house_rules() == rules


@pytest.mark.parametrize(
    ("rule", "value"),
    [("starting_gold", "2"), ("buy_back_price", ""), ("grace_minutes", "9" * 5000), ("demography", "\0")],
    ids=lambda each: ascii(each)[:20],
)
def test_a_value_out_of_range_is_refused_at_its_field(rule, value):
    assert list(HouseRulesForm(asdict(HouseRules()) | {rule: value}).errors) == [rule]


def test_the_summary_words_each_value():
    values = [str(value) for _, value in HouseRulesForm(None, UNUSUAL).summary()]
    assert values[:4] == ["999", "1", "No limit", "Always, with no die"]
    assert values[4:] == ["Only those who achieve it first", "No", "No", "Yes", "No provinces"]


def test_a_form_that_leaves_provinces_out_keeps_them_and_an_empty_field_ends_them():
    old = {name: value for name, value in asdict(LAND).items() if name not in ("province_income", "victory")}
    kept, emptied = (
        HouseRulesForm(old | new, LAND) for new in ({}, {"province_income": "", "victory": "gold"})
    )
    assert (kept.errors, emptied.errors) == ({}, {})
    assert (kept.house_rules(), emptied.house_rules()) == (LAND, HouseRules())


def test_victory_by_provinces_needs_provinces():
    form = HouseRulesForm(asdict(LAND) | {"province_income": ""})
    assert "needs provinces" in form.errors["province_income"][0]


def test_an_unreadable_house_rule_reaches_the_server_and_is_refused():
    drawn = HouseRulesForm(None, STANDARD)
    assert 'type="number"' not in str(drawn)
    field = drawn["starting_gold"]
    assert HouseRulesForm(QueryDict(f"{field.html_name}=3-"), STANDARD).has_error(field.name, "invalid")
