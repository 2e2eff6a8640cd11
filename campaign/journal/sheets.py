"""Sealed orders as the vault keeps them, and the one way to read a sheet back."""

from dataclasses import dataclass, field

from campaign.journal import codec
from campaign.models import Campaign, Vault
from campaign.rules.sheet import Sheet
from campaign.rules.state import Filing
from club.models import PasswordReset


@dataclass
class Bundle:
    """A turn's sheets."""

    sheets: dict[int, Sheet] = field(default_factory=dict)
    authors: dict[int, int | None] = field(default_factory=dict)  # The login that may read each back.
    filing: Filing = field(default_factory=Filing)
    resets: dict[int, int] = field(default_factory=dict)  # How often its password had been reset by then.

    def sign(self, player: int, login: int | None) -> None:
        self.authors[player], self.resets[player] = login, resets_of(login)


Bundles = dict[int, Bundle]


def resets_of(login: int | None) -> int:
    """Whoever uses a reset link gets the account, but may not be the one who filed from it."""
    return PasswordReset.objects.filter(user=login).count() if login else 0


def load(text: str) -> Bundles:
    bundles: Bundles = codec.adapter(Bundles).validate_json(text)
    return bundles


def dump(bundles: Bundles) -> str:
    return codec.adapter(Bundles).dump_json(bundles).decode()


def read_back(campaign: Campaign, player: int, login: int) -> dict[int, Sheet]:
    """By turn, the sheets of this kingdom that this very login filed since its last reset, and that were not voided."""
    text = Vault.objects.values_list("sheets", flat=True).get(campaign=campaign)
    author = login, resets_of(login)
    return {
        turn: bundle.sheets[player]
        for turn, bundle in sorted(load(text).items())
        if player in bundle.sheets and (bundle.authors.get(player), bundle.resets.get(player, 0)) == author
    }


def pass_on(campaign: Campaign, guest: int, member: int) -> None:
    """A guest has become that member, who may read what he filed. The campaign must be locked."""
    vault = Vault.objects.filter(campaign=campaign)
    bundles = load(vault.values_list("sheets", flat=True).get())
    for bundle in bundles.values():
        for player, author in bundle.authors.items():
            if author == guest:
                bundle.sign(player, member)
    vault.update(sheets=dump(bundles))
