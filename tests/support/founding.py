"""The set-up form, filled in."""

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
