"""The set-up form, filled in."""

from django.test import Client

SETUP = {
    "token": "setup",
    "player-1": " Anne ",
    "player-2": "Benoît",
    "player-4": "王",
    "time_zone": "Europe/Paris",
    "starting_gold": 20,
    "buy_back_price": 3,
    "grace_minutes": 15,
    "demography": "on_4_plus",
    "revolution": "per_player",
}

FORM = {"token": "once", "time_zone": "UTC", "starting_gold": 20, "buy_back_price": 3}
FORM |= {"demography": "on_4_plus", "revolution": "per_player"}


def set_up(umpire, system, drawn_for=None, **typed):
    client = Client()
    client.force_login(umpire)
    rules = {"starting_gold": 20, "buy_back_price": 3, "demography": "on_4_plus", "revolution": "per_player"}
    sent = {"token": "t", "time_zone": "UTC", "player-1": "Ann", "player-2": "Bob", "system": system}
    return client.post(f"/campaigns/new/?system={drawn_for or system}", rules | sent | typed)
