"""The score sheet of an ADLG battle: each army unit by unit, and what its players have marked."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from django.db import transaction

from campaign.access import Viewer
from campaign.models import Campaign
from campaign.rules import actions as a
from campaign.rules import game
from campaign.rules.refusals import Refusal
from campaign.rules.state import Battle, Corps, Player, State
from campaign.rules.systems import adlg
from campaign.wording import terms
from campaign.wording.counters import Pick, pick
from kudurru.common.labels import Label

Fates = dict[str, str]
TAPS_REMEMBERED = 20  # More than a table makes between two polls.


@dataclass(frozen=True)
class Line:
    key: str  # Such as “2/levy/3” for player 2's third levy, which stays his third whatever is set aside.
    base: str
    name: Label
    player: Player
    fates: tuple[str, ...]  # Those that it can meet.
    fate: str

    @property
    def counter(self) -> Pick:
        return pick(self.player, self.base)

    @property
    def buttons(self) -> list[tuple[str, object]]:
        if self.fates == (adlg.ROUTED,):
            return [(adlg.ROUTED, terms.SACKED if self.base == adlg.CAMP else terms.FALLEN)]
        return [(fate, terms.FATES[fate]) for fate in self.fates]


@dataclass
class Side:
    state: State
    player: Player
    fates: Fates

    @cached_property
    def groups(self) -> list[tuple[Corps | None, list[Line]]]:
        """His corps, then what belongs to none. Of like units, the last are those that are missing."""
        player, fielded, seen = self.player, Counter(self.state.fielded(self.player)), Counter[str]()
        fielded.update(adlg.besides(player))
        units = set(adlg.units(self.state, player))

        def lines(base: str, count: int = 1, name: Label = "") -> Iterator[Line]:
            fates = (*adlg.SHAKEN, adlg.ROUTED) if base in units else (adlg.ROUTED,)
            for _unit in range(min(count, fielded[base] - seen[base])):
                seen[base] += 1
                key = f"{player.number}/{base}/{seen[base]}"
                fate = self.fates.get(key, "")
                yield Line(key, base, name, player, fates, fate if fate in fates else "")

        groups: list[tuple[Corps | None, list[Line]]] = []
        for general, corps in zip(player.army.generals, player.army.corps, strict=True):
            others = [line for unit in corps.units for line in lines(unit.code, unit.count, unit.name)]
            groups.append(
                (corps, [*lines(general + adlg.ALONE), *lines(general, name=corps.general), *others])
            )
        return [*groups, (None, [line for base, count in fielded.items() for line in lines(base, count)])]

    @property
    def lines(self) -> list[Line]:
        return [line for _corps, lines in self.groups for line in lines]

    @cached_property
    def lost(self) -> tuple[str, ...]:
        """As a report would put it."""
        return tuple(adlg.loss(line.fate, line.base) for line in self.lines if line.fate)


def key_of(state: State, battle: Battle) -> str:
    """By who fights, since after a rewind the same table may hold another battle."""
    return f"{state.turn.number}-{battle.attacker}-{battle.defender}"


def of_turn(campaign: Campaign) -> dict[int, list[Side]]:
    """By table, while the battles are fought. Another system has none, and is asked no query."""
    state = campaign.state
    if state.system != "adlg" or state.phase != "battles":
        return {}
    battles = {key_of(state, battle): battle for battle in state.turn.battles}
    marked = {key: sheet.fates for key, sheet in campaign.score_sheets_of_the_turn.items()}
    return {
        battle.number: [Side(state, state.players[side], marked.get(key, {})) for side in battle.sides]
        for key, battle in battles.items()
    }


def only_other_tables_since(viewer: Viewer, version: int) -> bool:
    """Whether all that has happened since is taps on score sheets that his page does not show."""
    campaign, state = viewer.campaign, viewer.state
    if state.system != "adlg" or state.phase != "battles" or version >= campaign.version or viewer.umpire:
        return False
    own = state.turn.battle_of(viewer.player or 0)
    sheets = campaign.score_sheets_of_the_turn.values()
    taps = {tap for each in sheets if not own or each.battle != key_of(state, own) for tap in each.versions}
    return all(each in taps for each in range(version + 1, campaign.version + 1))


@transaction.atomic
def mark(viewer: Viewer, battle_key: str, unit: str, seen: str, fate: str) -> None:
    """Whoever may report a battle may mark it, until it is reported. Two who tap the same count once."""
    campaign = Campaign.objects.select_for_update().filter(pk=viewer.campaign.pk).first()
    if campaign is None:
        raise Refusal("stale")
    state, sheets = campaign.state, of_turn(campaign)
    battle = next((each for each in state.turn.battles if key_of(state, each) == battle_key), None)
    if not battle or battle.reported or battle.number not in sheets:
        raise Refusal("stale")
    if not Viewer(campaign, viewer.user).may_answer(game.prompt_for(state, a.Report(battle.number, None))):
        raise Refusal("not_yours")
    line = next((line for side in sheets[battle.number] for line in side.lines if line.key == unit), None)
    if not line or fate not in ("", *line.fates) or line.fate not in (seen, fate):
        raise Refusal("stale")
    sheet, _created = campaign.score_sheets.get_or_create(battle=battle_key)
    sheet.fates[unit] = fate
    sheet.versions = [*sheet.versions, campaign.version + 1][-TAPS_REMEMBERED:]
    sheet.save()
    campaign.touch()
