"""Who tells which battle, and what becomes of his account."""

import pytest
from django.test import Client

from campaign.journal import corrections
from campaign.rules import actions as a
from clubhouse import roles
from gazette.models import Article, Photo
from tests.support.members import browser, kingdom_of, member
from tests.support.press import fetch, files_match_rows, form_page, judge, picture, read, seen, tell

pytestmark = pytest.mark.usefixtures("own_folder")

TOLD = "As told by Anne We charged."


def rewind(played, to):
    return played.write(lambda writer: writer.rewind(a.Rewind(to)))


def before_the_invasions(played):
    return next(
        entry.number for entry in played.campaign.line() if isinstance(entry.done, a.AdjustInitiative)
    )


def test_either_player_tells_his_battle_turns_later(played):
    played.fight(1, 3).next_turn().to_battles()
    tell(played)
    tell(played, "We fled.", player=2, opponent=1)
    assert f"{TOLD} As told by Bruno We fled." in read(played, "story/?turn=1")
    assert "We charged" not in read(played)


def test_an_account_sent_twice_is_there_once_with_its_photo(played):
    first = {"seen": seen(played, played.client(1))}
    assert [tell(played, "We charged.", picture(), data=first).status_code for _ in range(2)] == [302, 302]
    assert (Article.objects.count(), Photo.objects.count()) == (1, 1)


def test_the_later_of_two_writers_sees_both_texts_and_overwrites_nothing(played):
    stale = {"seen": seen(played, played.client(1))}
    tell(played)
    response = tell(played, "We dithered.", data=stale)
    assert response.status_code == 422
    assert "We charged." in response.text
    assert "We dithered.</textarea>" in response.text
    assert tell(played, "", picture(), data=stale).status_code == 302
    assert TOLD in read(played)


def test_an_umpire_types_for_a_player_but_cannot_rewrite_him(played):
    tell(played, "Dictated.", client=played.client())
    tell(played)
    assert played.client().get(played.url(form_page())).status_code == 403
    assert played.post(played.client(), form_page(), {"text": "Forged."}).status_code == 403
    assert TOLD in read(played)


def test_an_umpire_cannot_rewrite_an_account_that_has_lost_its_author(played):
    tell(played)
    Article.objects.update(author=None)  # As when its guest's login goes.
    assert played.post(played.client(), form_page(), {"text": "Forged."}).status_code == 403


@pytest.mark.parametrize("imported", [False, True])
def test_whoever_only_plays_in_a_players_place_cannot_rewrite_him(played, imported):
    tell(played.fight(1, 3))
    if imported:
        Article.objects.update(author=None)
    played.post(desk := played.client(), "seats/1/", {"own": ""}, follow=True)
    desk.post("/join/seat/")
    assert kingdom_of(desk, played) == 1
    forged = {"text": "Forged.", "seen": seen(played, played.client(1))}
    assert played.post(desk, form_page(), forged).status_code == 403
    assert TOLD in read(played)


@pytest.mark.parametrize(
    ("tool", "data"), [("seats/1/", {"issues": 1}), ("umpire/substitute/1/", {"name": "Sam"})]
)
def test_a_removed_member_who_no_longer_plays_sees_no_unpublished_photo(played, tool, data):
    played.campaign.seats.get(number=1).admit(anne := member(played.campaign.club, "Anne"))
    tell(played.fight(1, 3), "We fled.", picture(), player=2, opponent=1)
    roles.remove(anne.memberships.get())
    assert fetch(played, Photo.objects.get(), browser(anne))
    played.post(played.client(), tool, data)
    assert fetch(played, Photo.objects.get(), browser(anne)) is None


def test_an_account_follows_its_pairing_through_rewinds_and_never_another(played):
    tell(played, "We charged.", picture())
    fork, tip, form = (
        before_the_invasions(played),
        played.campaign.head,
        {"seen": seen(played, played.client(1))},
    )
    rewind(played, fork).do(a.Invade(1, 3)).to_battles()
    assert "We charged" not in read(played, client=played.client(1))
    assert "We charged" in played.client(1).get(played.url("story/")).text
    late = tell(played, "Second thoughts.", data=form)
    assert (late.status_code, "Second thoughts." in late.text) == (409, True)
    assert TOLD in read(rewind(played, tip))
    rewind(played, fork - 1).do(a.AdjustInitiative((4, 3, 2, 1), "reversed")).to_invasions()
    played.do(a.Invade(4, 3)).to_battles()
    assert played.state.turn.battles[1].sides == (2, 1)
    assert TOLD in read(played)


def test_an_account_outlasts_a_correction_and_a_renaming(played):
    tell(played.fight(1, 3).pass_while("aftermath"))
    played.write(lambda writer: corrections.correct(writer, 1, a.Report(1, 2, {}, 40)))
    assert "As told by Annie We charged." in read(played.do(a.Rename(1, "Annie"), a.Rename(2, "Bru")))


def test_the_same_kingdoms_under_another_player_fight_another_battle(played):
    tell(played)
    rewind(played, before_the_invasions(played)).do(a.HandOver(2, "Zoé")).to_battles()
    assert "We charged" not in read(played)


def test_a_battle_is_told_by_whoever_fought_it_and_not_by_his_successor(played):
    anne = played.client(1)
    played.fight(1, 3).do(a.HandOver(1, "Zoé"))
    assert played.client(1).get(played.url(form_page())).status_code == 403
    tell(played, client=anne)
    assert TOLD in read(played)


def test_a_hand_over_in_mid_battle_keeps_what_was_written(played):
    tell(played)
    tell(played.do(a.HandOver(1, "Zoé")), "I took over.")
    assert f"{TOLD} As told by Zoé I took over." in read(played)


def test_a_hidden_account_stays_hidden_whatever_its_author_does(played):
    tell(played)
    judge(played, "hide", article := Article.objects.get())
    tell(played, "")
    tell(played)
    assert "We charged" not in read(played, client=played.client(2)) + read(
        played, "story.html", played.client()
    )
    judge(played, "show", article)
    assert TOLD in read(played)


@pytest.mark.django_db(transaction=True)
def test_a_members_articles_are_in_his_data_and_go_with_him_but_a_guests_outlast_his_card(
    played, django_user_model
):
    anne, phone = django_user_model.objects.create_user("anne", password="clay tablets"), played.client(1)
    tell(played, "We charged.", picture(), client=phone)
    tell(played, "We fled.", picture("blue"), player=2, opponent=1)
    phone.post("/login/", {"username": "anne", "password": "clay tablets"})
    phone.post("/login/guest/", {"answer": "yes"})
    [article] = phone.get("/account/data/").json()["articles"]
    assert (article["text"], len(article["photos"])) == ("We charged.", 1)
    played.campaign.seats.get(number=2).reissue()
    phone.post("/account/delete/", {"password": "clay tablets"})
    assert not django_user_model.objects.filter(pk=anne.pk).exists()
    assert [each.text for each in Article.objects.all()] == ["We fled."]
    assert fetch(played, Photo.objects.get(), played.client())
    assert files_match_rows()
    played.client().post(played.url("delete/"), {"name": "Spring day"})
    assert not Photo.objects.exists()
    assert files_match_rows()
    assert Client().get(played.url("story/")).status_code == 404
