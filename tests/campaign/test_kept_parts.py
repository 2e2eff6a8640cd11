"""The parts of pages that are not drawn again after a move."""

import re
from collections import Counter
from contextlib import suppress
from random import Random

import pytest
from django.core.cache.backends.locmem import LocMemCache
from django.test import Client

from campaign.access import campaign_or_404
from campaign.rules import actions as a
from campaign.rules.refusals import Refusal
from tests.campaign.games import StoredGame
from tests.campaign.meddling import bot_move, land, meddle
from tests.campaign.test_systems import hosts

found_again = Counter()


class Doubting(LocMemCache):
    """Draws every part afresh, and fails unless the one that it holds is the same."""

    def get_or_set(self, key, default, *arguments, **options):
        if not key.startswith("kept:"):
            return super().get_or_set(key, default, *arguments, **options)
        fresh, held = default(), self.get(key)
        assert held in (None, fresh)
        found_again[held is not None] += 1
        return super().get_or_set(key, fresh, *arguments, **options)


@pytest.fixture
def doubting(settings):
    found_again.clear()
    settings.CACHES = {"default": settings.CACHES["default"] | {"BACKEND": f"{__name__}.Doubting"}}


@pytest.mark.sqlite_is_enough
@pytest.mark.parametrize(("seed", "system"), [(0, "dba"), (1, "dba"), (4, "adlg")])
def test_a_kept_part_is_always_the_one_that_would_be_drawn_now(umpire, doubting, seed, system):
    luck = Random(f"kept {seed}")
    played = StoredGame(umpire, 4, system=system, table_dice=seed == 1, tolls=True, **land(seed))
    if system == "adlg":
        hosts(played)
    played.campaign.seats.filter(number__in=[1, 2]).update(taken=True)
    desk, phones = played.client(), [played.client(1), played.client(2)]
    others = ["", "kingdoms/", "chronicle/", "ledger/", "story/", "rules/", "umpire/"]
    for move in range(60):
        with suppress(Refusal):
            played.write(lambda w: meddle(w, luck) if seed else w.do(bot_move(w.state, luck)))
        phone, language = phones[move % 2], {"Accept-Language": "fr" if move % 7 == 0 else "en"}
        for client, page in (
            (desk, "play/"),
            (phone, "play/"),
            (luck.choice([desk, phone]), luck.choice(others)),
        ):
            client.get(played.url(page), headers=language)
        assert campaign_or_404(played.campaign.key).state == played.state, (
            "A page changed the shared position."
        )
    assert found_again[True] > 300


def keys_in(page, name):
    return re.findall(rf'name="{name}" value="([^"]*)"', page.text)


def test_a_kept_form_gets_a_new_token_and_its_own_browsers_csrf_token(umpire):
    played = StoredGame(umpire, 4).to_auction()
    laptop, tablet = browsers = Client(enforce_csrf_checks=True), Client(enforce_csrf_checks=True)
    for browser in browsers:
        browser.force_login(umpire)
    pages = [browser.get(played.url("play/")) for browser in (laptop, laptop, tablet)]
    tokens = [token for page in pages for token in keys_in(page, "token")]
    assert len(set(tokens)) == len(tokens) >= 12
    bid = {"prompt": played.key(a.Bid, 1), "token": keys_in(pages[2], "token")[0], "default": ""}
    for page, status in (pages[0], 403), (pages[2], 302):
        bid["csrfmiddlewaretoken"] = keys_in(page, "csrfmiddlewaretoken")[1]
        assert tablet.post(played.url("play/"), bid).status_code == status
    assert list(played.reload().state.turn.sealed) == [1]


def test_a_name_that_looks_like_a_forms_key_stays_a_name(umpire):
    played = StoredGame(umpire, names=["<csrf>", "<token>"]).to_battles()
    page = played.client().get(played.url("play/")).text
    assert ("&lt;csrf&gt;" in page, "&lt;token&gt;" in page) == (True, True)
    assert ("<csrf>" in page, "<token>" in page) == (False, False)


def test_a_refused_form_keeps_what_was_typed_and_leaves_it_to_nobody_else(umpire):
    played = StoredGame(umpire, 2).to_auction()
    phone = played.client(1)
    phone.get(played.url("play/"))
    assert 'value="777"' in played.answer(phone, a.Bid, 1, {"lot-Ax": 777}).text
    assert 'value="777"' not in phone.get(played.url("play/")).text
