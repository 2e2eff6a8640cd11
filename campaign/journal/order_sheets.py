"""Sealed orders as the vault keeps them, and the one way to read a sheet back."""

from dataclasses import dataclass, field

from campaign.journal import codec
from campaign.models import Campaign, Vault
from campaign.rules.order_sheet import OrderSheet
from campaign.rules.state import Filing
from club.models import PasswordReset


@dataclass
class FiledSheets:
    """A turn's sheets."""

    sheets: dict[int, OrderSheet] = field(default_factory=dict)
    authors: dict[int, int | None] = field(default_factory=dict)  # The login that may read each back.
    filing: Filing = field(default_factory=Filing)
    resets: dict[int, int] = field(default_factory=dict)  # How often its password had been reset by then.

    def sign(self, player: int, login: int | None) -> None:
        self.authors[player], self.resets[player] = login, resets_of(login)


SheetsByTurn = dict[int, FiledSheets]


def resets_of(login: int | None) -> int:
    """Whoever uses a reset link gets the account, but may not be the one who filed from it."""
    return PasswordReset.objects.filter(user=login).count() if login else 0


def load(text: str) -> SheetsByTurn:
    by_turn: SheetsByTurn = codec.adapter(SheetsByTurn).validate_json(text)
    return by_turn


def dump(by_turn: SheetsByTurn) -> str:
    return codec.adapter(SheetsByTurn).dump_json(by_turn).decode()


def read_back(campaign: Campaign, player: int, login: int) -> dict[int, OrderSheet]:
    """By turn, the sheets of this kingdom that this very login filed since its last reset, and that were not voided."""
    text = Vault.objects.values_list("sheets", flat=True).get(campaign=campaign)
    author = login, resets_of(login)
    return {
        turn: of_turn.sheets[player]
        for turn, of_turn in sorted(load(text).items())
        if player in of_turn.sheets and (of_turn.authors.get(player), of_turn.resets.get(player, 0)) == author
    }


def pass_on(campaign: Campaign, guest: int, member: int) -> None:
    """A guest has become that member, who may read what he filed. The campaign must be locked."""
    vault = Vault.objects.filter(campaign=campaign)
    by_turn = load(vault.values_list("sheets", flat=True).get())
    for of_turn in by_turn.values():
        for player, author in of_turn.authors.items():
            if author == guest:
                of_turn.sign(player, member)
    vault.update(sheets=dump(by_turn))
