"""What a report puts at stake, and answering the aftermath from a player's wishes."""

from collections import Counter
from copy import deepcopy
from dataclasses import dataclass

from campaign.rules import actions as a
from campaign.rules.apply import apply
from campaign.rules.phases import aftermath, annexing, battles
from campaign.rules.prompt import Prompt
from campaign.rules.state import Battle, State
from season.models import Season, Wishes


@dataclass(frozen=True)
class Stakes:
    """For one side, if the report stands. Which bases are drawn is a die not yet rolled, so it is not here."""

    gold: int  # What he takes, or gives up if negative.
    may_choose: bool  # The winner may take a captive instead.
    captives: tuple[str, ...]
    lost: tuple[str, ...]  # The troop types among which the draw is made.
    set_aside: int
    last_turn: bool
    provinces: tuple[str, ...]  # Within the winner's reach, unless an earlier winner takes them.

    @property
    def gain(self) -> int:
        return max(0, self.gold)

    @property
    def loss(self) -> int:
        return max(0, -self.gold)

    @property
    def asks(self) -> bool:
        return bool(self.provinces or (not self.last_turn and (self.captives or self.set_aside)))


def stakes(state: State, battle: Battle, number: int) -> Stakes:
    lost, count = aftermath.casualties(state, state.players[number])
    winner = battles.outlook(state, battle).winner
    gold, captives = 0, tuple[str, ...]()
    if winner:
        after = deepcopy(state)
        for event in aftermath.returns(after):
            apply(after, event)
        loser = after.players[battle.opponent(winner)]
        gold = aftermath.plunder(battle, after.players[winner], loser).amount
        captives = (
            aftermath.capturable(after, loser) if winner == battle.defender and not state.last_turn else ()
        )
    won = winner == number
    return Stakes(
        gold if won else -gold,
        bool(captives),
        captives if won else (),
        tuple(dict.fromkeys(lost)),
        count,
        state.last_turn,
        annexing.choices(state, number) if won else (),
    )


def of_turn(season: Season, state: State) -> dict[int, Wishes]:
    reigns = {number: player.reign for number, player in state.players.items()}
    found = season.wishes.filter(turn=state.turn.number)
    return {wishes.player: wishes for wishes in found if wishes.reign == reigns.get(wishes.player)}


def answer(state: State, prompt: Prompt, wishes: Wishes) -> a.Answer | None:
    """None where he has no wish that can be granted."""
    ranked = [base for base in wishes.buys_back for _ in range(Counter(prompt.choices)[base])]
    match prompt.action:
        case a.TakeSpoils if not wishes.captive or wishes.captive in prompt.choices:
            return a.TakeSpoils(prompt.subject, wishes.captive or None)
        case a.Recover if ranked:
            return a.Recover(prompt.subject, ranked[0])
        case a.BuyBack:
            price = state.house_rules.buy_back_price
            most = prompt.most if wishes.cap is None else min(prompt.most, wishes.cap // price)
            return a.BuyBack(prompt.subject, tuple(ranked[:most]))
        case a.Annex:
            board = next((board for board in wishes.annexes if board in prompt.choices), None)
            return a.Annex(prompt.subject, board) if board or wishes.annexes_no_other else None
    return None
