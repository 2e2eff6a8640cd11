from urllib.parse import parse_qs, urlsplit

import pytest
from django.contrib.auth.models import AnonymousUser

from armies.dba.lists import built_in
from armies.library import available
from armies.models import SavedArmy
from tests.support.armies import saved_army

pytestmark = pytest.mark.django_db

NEW = "/armies/new/"


@pytest.fixture
def player(client, django_user_model):
    user = django_user_model.objects.create_user("player")
    client.force_login(user)
    return user


@pytest.fixture
def huns(player):
    return saved_army(player, "Huns", "LH", ["LH"] * 11)


def paste_and_save(client, text, address=NEW, **fields):
    fingerprint = client.post(address, {"text": text}).context["workshop"].fingerprint
    return client.post(
        address, {"text": text, "fingerprint": fingerprint, "name": "Rome", "save": ""} | fields
    )


def test_anyone_may_try_the_reader_and_keeps_the_army_through_signing_in(client):
    response = paste_and_save(client, "Cv (Gen), 3xSp or Ps", **{"e1-0-0-1": "1"})
    assert not SavedArmy.objects.exists()
    (back,) = parse_qs(urlsplit(response.url).query)["next"]
    assert str(client.get(back).context["workshop"].muster) == "1 x Cv (Gen), 2 x Sp, 1 x Ps"


def test_a_total_other_than_twelve_is_only_a_warning(client, player):
    assert "usually has 12 bases" in client.post(NEW, {"text": "Cv (Gen), 3xSp"}).text
    paste_and_save(client, "Cv (Gen), 3xSp")
    assert SavedArmy.objects.get().army.total == 4


def test_a_list_changed_since_it_was_shown_is_shown_again_and_not_saved(client, player):
    fingerprint = client.post(NEW, {"text": "Cv (Gen), Sp or Ax"}).context["workshop"].fingerprint
    sent = {"text": "Cv (Gen), Bd or Wb", "fingerprint": fingerprint, "e1-0-0": "1", "name": "A", "save": ""}
    response = client.post(NEW, sent)
    assert response.context["workshop"].muster.bases == {"Bd": 1}
    assert "Not saved yet" in response.text
    assert not SavedArmy.objects.exists()


def test_a_missing_general_is_asked_for_and_taken_from_the_ranks(client, player):
    assert "Choose which base is the general" in paste_and_save(client, "2xCv, 10xSp").text
    paste_and_save(client, "2xCv, 10xSp", general="Cv")
    army = SavedArmy.objects.get().army
    assert (army.general, army.bases) == ("Cv", {"Cv": 1, "Sp": 10})


@pytest.mark.parametrize(
    ("text", "fields", "cause"),
    [
        ("Cv (Gen), 4x3Zq", {}, "Cannot read “4x3Zq”"),
        ("Cv (Gen), Kn (Gen)", {}, "only one general"),
        ("Cv (Gen), 2xSp/Ax/Ps", {"e1-0-0-1": "2", "e1-0-0-2": "1"}, "only 2 bases to share"),
        ("Cv (Gen), 40xHd, 1xSp or 9xPs", {"e2": "1"}, "at most 48 bases"),
        ("Cv (Gen)", {"name": " "}, "Give the army a name"),
        ("Cv (Gen)", {"name": "Huns"}, "already have an army"),
        ("Cv (Gen)", {"name": "a\0"}, "Null characters"),
        ("Cv (Gen)" + " x" * 2500, {}, "at most 5000 characters"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_refusal_names_its_cause_and_keeps_the_text(client, huns, text, fields, cause):
    response = paste_and_save(client, text, **fields)
    assert response.status_code == 422
    assert cause in response.text
    assert text in response.text
    assert SavedArmy.objects.count() == 1


def test_pasted_text_stays_text(client):
    assert (
        "<script"
        not in client.post(NEW, {"text": "Cv (Gen) (</textarea><script>)"}).text.partition("<main")[2]
    )


def test_the_forty_ninth_counter_and_an_unknown_code_are_refused(client):
    assert "at most 48 bases" in client.post(NEW, {"army": "48 x Hd", "add": "Hd"}).text
    assert "Did you mean LCh" in client.post(NEW, {"army": "", "code": "LHc"}).text


def test_an_army_passes_between_text_and_counters(client):
    picked = client.post(NEW, {"text": "Général Cv, 2xps", "by": "picking"}).context["workshop"].muster
    pasted = client.post(NEW, {"army": str(picked), "by": "pasting"}).context["workshop"]
    assert (pasted.text, pasted.muster) == ("1 x Cv (Gen), 2 x Ps", picked)


def test_editing_keeps_the_slug_and_the_former_general_rejoins_the_ranks(client, player, huns):
    sent = {"army": "1 x LH (Gen), 10 x LH, 1 x Kn", "general": "Kn", "name": "Huns", "save": ""}
    client.post(f"/armies/{huns.pk}/", sent)
    army = available(player, "dba")[huns.army.slug]
    assert (army.general, army.bases) == ("Kn", {"LH": 11})


def test_an_army_is_its_owners_alone(client, huns, umpire):
    client.force_login(umpire)
    for address in (f"/armies/{huns.pk}/", f"/armies/{huns.pk}/delete/", f"/armies/{10**30}/"):
        assert client.get(address).status_code == client.post(address).status_code == 404
    assert "Huns" not in client.get("/armies/").text
    assert available(umpire, "dba") == available(AnonymousUser(), "dba") == built_in()


def test_deleting_asks_first(client, huns):
    client.get(f"/armies/{huns.pk}/delete/")
    assert SavedArmy.objects.exists()
    client.post(f"/armies/{huns.pk}/delete/")
    assert not SavedArmy.objects.exists()


@pytest.mark.parametrize(
    ("way_back", "arrival"),
    [
        ("/game/1/", "/game/1/"),
        ("//elsewhere.example/", "/armies/"),
        ("javascript:x", "/armies/"),
        ("home", "/armies/"),
    ],
)
def test_saving_returns_to_the_page_that_asked_if_it_is_on_this_site(client, player, way_back, arrival):
    assert paste_and_save(client, "Cv (Gen)", f"{NEW}?next={way_back}").url == arrival


def test_the_way_back_follows_the_links_from_the_index(client):
    assert f'href="{NEW}?next=%2Fgame%2F&amp;by=pasting"' in client.get("/armies/?next=/game/").text


@pytest.mark.parametrize(
    ("text", "bases"),
    [
        ("Rome: Cv (Gen),  3xSp or Ps .", {"Sp": 1, "Ps": 2}),
        ("Rome and allies: Cv (Gen), 3xSp or Ps", {"Sp": 1, "Ps": 2}),
        ("Rome: 2xEl, Cv (Gen), 3xSp or Ps", {"El": 2, "Sp": 1, "Ps": 2}),
    ],
)
def test_a_retouched_list_is_saved_with_the_choices_already_made(client, player, text, bases):
    fingerprint = client.post(NEW, {"text": "Rome: Cv (Gen), 3xSp or Ps"}).context["workshop"].fingerprint
    client.post(NEW, {"text": text, "fingerprint": fingerprint, "e1-0-0-1": "2", "name": "A", "save": ""})
    assert SavedArmy.objects.get().army.bases == bases


@pytest.mark.parametrize("more", ["Bd or Wb", "4 Ax"])
def test_a_new_choice_or_assumption_is_shown_first_and_the_old_choices_stay(client, player, more):
    fingerprint = client.post(NEW, {"text": "Cv, 3xSp or Ps"}).context["workshop"].fingerprint
    sent = {"fingerprint": fingerprint, "e1-0-0-1": "2", "general": "Cv", "name": "A", "save": ""}
    muster = client.post(NEW, sent | {"text": f"Cv, {more}, 3xSp or Ps"}).context["workshop"].muster
    assert (muster.general, muster.bases["Ps"], SavedArmy.objects.count()) == ("Cv", 2, 0)


def test_the_name_and_reference_survive_signing_in(client, umpire):
    assert 'value="Carthage"' in client.post(NEW, {"text": "II/32 Carthage: Cv (Gen)"}).text
    response = paste_and_save(client, "Cv (Gen)", name="Rome & Co", reference="II/33")
    client.force_login(umpire)
    form = client.get(parse_qs(urlsplit(response.url).query)["next"][0]).context["form"]
    assert (form["name"].value(), form["reference"].value()) == ("Rome & Co", "II/33")


def test_an_unreadable_list_is_not_lost_to_signing_in(client):
    assert "4x3Zq" in paste_and_save(client, "Cv (Gen), 4x3Zq").text


def test_a_double_tap_on_save_makes_one_army_and_no_error(client, player):
    assert [paste_and_save(client, "Cv (Gen), 2xSp").status_code for _ in range(2)] == [302, 302]
    assert SavedArmy.objects.count() == 1


def edited(huns, army):
    return {"version": huns.version, "army": army, "name": "Huns", "save": ""}


def test_the_later_of_two_editors_is_shown_both_armies_and_may_then_save(client, huns):
    address, later = f"/armies/{huns.pk}/", edited(huns, "1 x LH (Gen), 5 x El")
    for _tap in range(2):
        assert client.post(address, edited(huns, "1 x LH (Gen), 7 x Kn")).status_code == 302
    assert client.post(address, {"version": huns.version, "add": "El"}).context["version"] == huns.version

    refused = client.post(address, later)
    assert refused.status_code == 422
    assert refused.context["changed_meanwhile"].bases == SavedArmy.objects.get().army.bases == {"Kn": 7}
    assert 'value="1 x LH (Gen), 5 x El"' in refused.text

    client.post(address, later | {"version": refused.context["version"]})
    assert SavedArmy.objects.get().army.bases == {"El": 5}


def test_an_editor_outlives_its_session_and_its_army(client, player, huns):
    address, sent = f"/armies/{huns.pk}/", edited(huns, "1 x LH (Gen), 5 x El")
    client.logout()
    (back,) = parse_qs(urlsplit(client.post(address, sent).url).query)["next"]
    client.force_login(player)
    assert client.get(back).context["workshop"].muster.bases == {"El": 5}
    huns.delete()
    client.post(address, sent)
    assert SavedArmy.objects.get().army.bases == {"El": 5}


def test_starting_from_a_list_takes_its_bases_and_leaves_its_name(client):
    assert f'href="{NEW}?copy=hurrians"' in client.get("/armies/").text
    page = client.get(f"{NEW}?copy=hurrians").context
    assert str(page["workshop"].muster) == "1 x LCh (Gen), 5 x 3Ax, 6 x 2Ps"
    assert not page["form"]["name"].value()
