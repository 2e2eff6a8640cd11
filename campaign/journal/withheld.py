"""A downloaded backup is read by its owner, who may be playing. So it lacks what the players must not know."""

import sqlite3
from dataclasses import replace

from django.db import transaction

from campaign.journal import order_sheets
from campaign.journal.companions import COMPANIONS
from campaign.journal.writer import CLOCK, Actor, writing
from campaign.models import Campaign, Vault
from campaign.models.campaign import new_seed
from campaign.rules import actions as a


def withhold_vaults(copy: sqlite3.Connection) -> None:
    """In a copy of the database. A vault with no seed is how `ask_again` knows it after a restore."""
    for campaign, text in copy.execute("SELECT campaign_id, sheets FROM campaign_vault").fetchall():
        opened = {turn: opened_part(of_turn) for turn, of_turn in order_sheets.load(text).items()}
        copy.execute(
            "UPDATE campaign_vault SET seed = '', envelopes = '{}', sheets = ? WHERE campaign_id = ?",
            [order_sheets.dump(opened), campaign],
        )


def opened_part(of_turn: order_sheets.FiledSheets) -> order_sheets.FiledSheets:
    """Opened sheets may still have a march to answer, and a rewind plays them again."""
    filing = of_turn.filing
    return replace(
        of_turn,
        sheets={player: sheet for player, sheet in of_turn.sheets.items() if player in filing.bound},
        filing=replace(
            filing,
            sheets={player: number for player, number in filing.sheets.items() if player in filing.bound},
            final=[player for player in filing.final if player in filing.bound],
        ),
    )


@transaction.atomic
def ask_again(campaign: Campaign) -> None:
    """Void what the backup lacked, and roll from a new seed. The dice already rolled stay as they fell."""
    if not (vault := Vault.objects.select_for_update().filter(campaign=campaign, seed="").first()):
        return
    vault.seed = new_seed()
    for rolled in campaign.entries.values_list("rolled", flat=True):
        vault.remembered.update(rolled)
    vault.save()
    state = campaign.state
    filings = state.kept_filings | (
        {state.turn.number: state.turn.filing} if state.before_the_opening else {}
    )
    unopened = sorted(
        {player for each in filings.values() for player in each.sheets if player not in each.bound}
    )
    if not (state.turn.sealed or unopened):
        return
    with writing(campaign, Actor(CLOCK, umpire=True)) as writer:
        if state.turn.sealed:
            writer.do(a.VoidBids())
        if unopened:
            writer.do(a.VoidSheets())
            for companion in COMPANIONS.values():
                companion.after_losing_sheets(writer)
