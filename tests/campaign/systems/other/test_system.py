from django.test import Client

from armies.models import SavedArmy
from armies.other.reader import read as read_named_units
from campaign.models import Campaign
from tests.support.founding import set_up
from tests.support.pages import french


def test_under_other_rules_the_umpire_names_the_mercenaries_and_any_name_stays_a_name(umpire):
    odd = read_named_units("Odd\n1 King (general), 2 captive, 2 levy, 1 <b>x</b>").army
    saved = SavedArmy.objects.create(owner=umpire, army=odd)
    assert set_up(umpire, "other", **{"lot-1": "Ogres", "lot-3": "Ogres"}).status_code == 422
    set_up(umpire, "other", **{"lot-1": "Ogres", "lot-2": "levy", "army-1": saved.army.slug})
    campaign = Campaign.objects.get()
    assert campaign.state.mercenaries == ("Ogres", "“levy”")
    text = french(Client(), f"{campaign.get_absolute_url()}position/")
    assert "King*, 2 × captive, 2 × levy, &lt;b&gt;x&lt;/b&gt;" in text
