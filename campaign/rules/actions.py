"""What people may do. An `Answer` needs an open prompt; a `Decree` is the umpire's, at any time."""

from dataclasses import field

from campaign.rules.geography import Board
from campaign.rules.house_rules import HouseRules
from campaign.rules.kinds import Stored, unwritten
from campaign.rules.sheet import Sheet
from campaign.rules.state import UMPIRE, Army, Kingdom, LossPoints, SystemName


class Action(Stored):
    pass


class Answer(Action):
    subject: int  # The player or the battle that the prompt is about, or 0.


class Decree(Action):
    pass


class ChooseArmy(Answer):
    army: Army


class Invest(Answer):
    tokens: dict[str, int] = field(default_factory=dict)


class Roll(Answer):
    dice: tuple[int, ...] | None = None  # None leaves it to the product.


class Bid(Answer):
    amounts: dict[str, int] = field(default_factory=dict)


class SitOut(Answer):
    sits_out: bool = True


class FileOrders(Answer):
    sheet: Sheet = field(default_factory=Sheet)
    final: bool = True  # When every sheet is, they are opened without waiting for the deadline.


class OpenSheets(Answer):
    pass


class SettleTie(Answer):
    lot: str
    winner: int | None = None  # None leaves it to the product.


class Invade(Answer):
    target: int


class Route(Answer):
    board: str


class Offer(Answer):
    amount: int


class OfferToll(Answer):
    amount: int


class Block(Answer):
    blocks: bool


class StartClock(Answer):
    pass


class PauseClock(Answer):
    pass


class Finish(Answer):
    pass


class FightOn(Answer):
    """Takes back a `Finish`."""


class SetTime(Answer):
    minutes: float


class RuleOnOutage(Answer):
    played_on: bool


class UseReroll(Answer):
    pass


class Report(Answer):
    winner: int | None
    lost: dict[int, tuple[str, ...]] = field(default_factory=dict)
    minutes: float | None = None  # None takes the time from the battle's clock.
    by: int = UMPIRE
    conceded: bool | None = None  # None leaves it as it was, whoever is now said to have won.


class Concede(Answer):
    loser: int


class CallOff(Answer):
    """A battle that was never fought is a draw, unless it is awarded."""

    winner: int | None = None


class CloseBattles(Answer):
    late_result_stands: bool = False


class Draw(Answer):
    bases: tuple[str, ...] | None = None  # None leaves it to the product.


class TakeSpoils(Answer):
    base: str | None = None  # None takes the gold.


class Recover(Answer):
    base: str


class BuyBack(Answer):
    bases: tuple[str, ...] = ()


class Annex(Answer):
    board: str | None = None  # None takes nothing.


class NextTurn(Answer):
    last: bool = False


class Found(Decree):
    name: str
    boards: tuple[Board, ...]
    kingdoms: tuple[Kingdom, ...]
    mercenaries: tuple[str, ...]
    uncapturable: tuple[str, ...]
    house_rules: HouseRules = field(default_factory=HouseRules)
    ends_at: float | None = None
    time_zone: str = "UTC"
    table_dice: bool = False
    twins_allowed: bool = False  # A record tells of a day that was played, whatever its players' names.
    season: bool = False
    system: SystemName = unwritten("dba")
    loss_points: LossPoints = unwritten(LossPoints())


class SwitchDice(Decree):
    table_dice: bool


class SwitchOrders(Decree):
    by_orders: bool
    for_good: bool = True  # Otherwise for this turn alone.


class FileAfresh(Decree):
    pass


class Adjourn(Decree):
    pass


class Resume(Decree):
    pass


class ChangeHouseRules(Decree):
    house_rules: HouseRules


class AdjustGold(Decree):
    player: int
    amount: int
    reason: str


class AdjustBases(Decree):
    player: int
    set_aside: tuple[str, ...]
    reason: str
    frees_captive: bool = False


class AdjustLand(Decree):
    board: str
    player: int  # NOBODY leaves it unheld.
    reason: str


class AdjustInitiative(Decree):
    order: tuple[int, ...]
    reason: str


class Rename(Decree):
    player: int
    name: str


class Join(Decree):
    kingdom: Kingdom
    new_board: Board | None = None
    even_if_held: bool = False  # He keeps his home when a correction gives that province a holder.


class Leave(Decree):
    player: int
    abandons: bool = unwritten(False)  # A battle that his opponent conceded by leaving becomes a draw.


class ComeBack(Decree):
    player: int


class HandOver(Decree):
    player: int
    name: str


class RankAbsent(Decree):
    player: int
    ranked: bool


class MoveEnd(Decree):
    ends_at: float | None


class AnnounceLastTurn(Decree):
    last: bool = True


class End(Decree):
    pass


class Reopen(Decree):
    ends_at: float | None
    present: tuple[int, ...]
    abandons: bool = unwritten(False)  # As for `Leave`.


class NoteOutage(Decree):
    """Any move notes one. This does nothing else, so that the room is asked at once."""


class VoidBids(Decree):
    pass


class VoidSheets(Decree):
    pass


class Rewind(Decree):
    """Not a move in the game but a return to an earlier one: see `history`."""

    to: int
    correcting: int | None = None  # The battle, when this opens a correction.
