"""The front page: the turn's best story, and a few lines that sum the turn up."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import IntEnum, auto

from django.utils.translation import gettext as _
from django.utils.translation import ngettext

from campaign.rules.phases import ending
from campaign.rules.state import Player, State
from campaign.wording.terms import talents
from gazette.facts import Fight, leaders, revolutions
from gazette.wording.pen import Pen, listed, paragraph


class Angle(IntEnum):
    """From the dullest to the best."""

    CALM = auto()
    VICTORY = auto()
    LAND = auto()
    GENERAL = auto()
    LATER_REVOLUTION = auto()
    STREAK = auto()
    QUICK = auto()
    LEADER = auto()
    CONQUEST = auto()
    REVENGE = auto()
    UPSET = auto()
    REVOLUTION = auto()
    BETRAYAL = auto()
    ENDING = auto()


@dataclass(frozen=True)
class Headline:
    angle: Angle
    title: str
    lead: str = ""  # The facts that the title rests on.
    battle: int = 0


def headline(pen: Pen, fights: list[Fight]) -> Headline:
    """Of equal stories, that of the battle in which most gold changed hands."""
    by_gold = sorted(fights, key=lambda fight: -fight.bribe - (fight.plunder.amount if fight.plunder else 0))
    stories = [*of_the_turn(pen, fights), *(story for fight in by_gold for story in of_a_battle(pen, fight))]
    return max(stories, key=lambda story: story.angle)


def of_the_turn(pen: Pen, fights: list[Fight]) -> Iterator[Headline]:
    chapter, state = pen.chapter, pen.chapter.after
    if state.ended:
        yield the_end(pen)
    for track, players in revolutions(chapter).items():
        yield revolution(pen, track, players)
    first = leaders(state)
    if state.turn.settlements and len(first) == 1 and first != leaders(chapter.before):
        title = pen.say(
            "leader",
            _("%(player)s takes the lead"),
            _("%(player)s climbs to the top"),
            _("Make way for %(player)s"),
            player=pen.name(first[0]),
        )
        yield Headline(Angle.LEADER, title)
    if not chapter.turn:
        title = ngettext("%(count)d kingdom, one crown", "%(count)d kingdoms, one crown", len(state.players))
        lead = _(
            "The thrones are taken and the armies are mustering. Here is the world as it stands before the first blow."
        )
        yield Headline(Angle.CALM, title % {"count": len(state.players)}, lead)
    elif not state.turn.settlements:
        title = pen.say(
            "eve",
            _("The armies are on the march"),
            _("To arms!"),
            _("The eve of battle"),
        )
        yield Headline(Angle.CALM, title)
    elif not any(fight.winner for fight in fights):
        title = pen.say("stalemate", _("Much dust, and no victor"), _("Nobody gives an inch"))
        yield Headline(Angle.CALM, title)


def the_end(pen: Pen) -> Headline:
    """The crown goes to whoever holds the kingdom at the end."""
    names = [pen.today.players[number].name for number in pen.chapter.after.winners]
    if not names:
        return Headline(Angle.ENDING, _("The throne stays empty"))
    if len(names) > 1:
        return Headline(Angle.ENDING, _("%(players)s share the crown") % {"players": listed(names)})
    title = pen.say(
        "champion",
        _("%(player)s takes the crown"),
        _("%(player)s wins the campaign"),
        _("The world bows to %(player)s"),
        player=names[0],
    )
    return Headline(Angle.ENDING, title)


def revolution(pen: Pen, track: str, players: list[int]) -> Headline:
    """The first of its kind is great news, and those that follow it less so."""
    titles = {
        "religion": _("The gods side with %(player)s"),
        "demography": _("%(player)s will never want for soldiers"),
        "economy": _("%(player)s learns to make gold breed"),
    }
    first = not any(track in player.revolutions for player in pen.chapter.before.players.values())
    title = titles[track] % {"player": pen.name(players[0])}
    angle = Angle.REVOLUTION if first else Angle.LATER_REVOLUTION
    return Headline(angle, title, revolution_in_brief(pen, track, players))


def revolution_in_brief(pen: Pen, track: str, players: list[int]) -> str:
    sentences = {
        "religion": _("A religious revolution for %(players)s, which is worth a re-roll in every battle."),
        "demography": _("A demographic revolution for %(players)s: the ranks will now fill again faster."),
        "economy": _("An economic revolution for %(players)s, whose gold now earns interest."),
    }
    return sentences[track] % {"players": pen.names(players)}


def of_a_battle(pen: Pen, fight: Fight) -> Iterator[Headline]:
    number = fight.battle.number
    if fight.bribes:
        yield betrayal(pen, fight)
    if not fight.winner:
        return
    names = {"winner": pen.name(fight.winner), "loser": pen.name(fight.loser)}

    def story(angle: Angle, *titles: str, lead: str = "", **details: object) -> Headline:
        title = pen.say(angle.name, *titles, **names, **details)
        return Headline(angle, title, lead % (names | details), number)

    if fight.poor_beat_rich:
        players = pen.chapter.before.players
        yield story(
            Angle.UPSET,
            _("%(winner)s humbles %(loser)s"),
            _("An upset: %(loser)s bites the dust"),
            _("Gold is not enough for %(loser)s"),
            lead=_("Few would have bet on %(winner)s, who began the turn with %(poor)s against %(rich)d."),
            poor=talents(players[fight.winner].gold),
            rich=players[fight.loser].gold,
        )
    if fight.few_beat_many:
        yield story(
            Angle.UPSET,
            _("%(winner)s wins against the odds"),
            _("Numbers are not enough for %(loser)s"),
            lead=_("At %(few)d against %(many)d, %(winner)s still finds a way to beat %(loser)s."),
            few=fight.army(fight.winner),
            many=fight.army(fight.loser),
        )
    if fight.revenge:
        yield story(
            Angle.REVENGE,
            _("Sweet revenge for %(winner)s"),
            _("%(winner)s settles a score with %(loser)s"),
            lead=_("The same two kingdoms met last turn, and it went the other way."),
        )
    if taken := fight.conquest:
        yield story(
            Angle.CONQUEST if taken.giver else Angle.LAND,
            _("%(province)s: %(winner)s raises the flag"),
            _("%(winner)s redraws the map"),
            _("%(winner)s pushes the border back"),
            province=pen.board(taken.board),
        )
    if fight.quick:
        yield story(
            Angle.QUICK,
            _("%(winner)s wins in %(minutes)d minutes flat"),
            _("A lightning war for %(winner)s"),
            minutes=fight.minutes,
        )
    if fight.second_in_a_row:
        yield story(Angle.STREAK, _("%(winner)s does it again"), _("Who will stop %(winner)s?"))
    if fight.lost_his_general(fight.loser):
        yield story(Angle.GENERAL, _("%(loser)s loses a battle and a general"))
    yield story(
        Angle.VICTORY,
        _("%(winner)s gets the better of %(loser)s"),
        _("%(loser)s bows to %(winner)s"),
        _("A good day for %(winner)s"),
    )


def betrayal(pen: Pen, fight: Fight) -> Headline:
    battle = fight.battle
    details = {
        "invader": pen.name(battle.attacker),
        "blocker": pen.name(battle.defender),
        "gold": talents(fight.bribe),
    }
    if fight.winner == battle.attacker:
        title = pen.say(
            "betrayal punished",
            _("%(blocker)s pays dearly for treachery"),
            _("%(blocker)s takes the gold, then a beating"),
            **details,
        )
    else:
        title = pen.say(
            "betrayal",
            _("%(blocker)s betrays %(invader)s for %(gold)s"),
            _("%(blocker)s has a price: %(gold)s"),
            _("Gold shuts the road on %(invader)s"),
            **details,
        )
    lead = _("%(invader)s asked only to pass, but %(blocker)s had a better offer.")
    return Headline(Angle.BETRAYAL, title, lead % details, battle.number)


def standfirst(pen: Pen, story: Headline, fights: list[Fight]) -> str:
    decided = bool(pen.chapter.after.turn.settlements)
    race = the_race(pen) if decided or pen.chapter.after.ended else ""
    return paragraph(story.lead, the_fighting(pen, fights) if decided else "", race)


def the_fighting(pen: Pen, fights: list[Fight]) -> str:
    plunder = sum(fight.plunder.amount for fight in fights if fight.plunder)
    if len(fights) < 2 or plunder < 2:
        return ""
    return pen.say(
        "plunder",
        _("In %(battles)d battles, %(gold)s have changed coffers."),
        _("The turn’s reckoning: %(battles)d battles, and %(gold)s of spoils."),
        _("This turn saw %(battles)d battles, and the spoils come to %(gold)s."),
        battles=len(fights),
        gold=talents(plunder),
    )


def wealth(state: State, player: Player) -> str:
    count = len(player.provinces)
    if state.house_rules.victory != "provinces" or not count:
        return talents(player.gold)
    land = ngettext("%(number)d province", "%(number)d provinces", count)
    return listed([land % {"number": count}, talents(player.gold)])


def the_race(pen: Pen) -> str:
    state, first = pen.chapter.after, leaders(pen.chapter.after)
    if not first:
        return ""
    details = {"leader": pen.names(first), "wealth": wealth(state, state.players[first[0]])}
    if state.ended:
        return _("The campaign is over, and it took %(wealth)s to win it.") % details
    if len(first) > 3:
        return _("At the top, nothing is settled.")
    if len(first) > 1:
        return _("%(leader)s are level at the top, with %(wealth)s each.") % details
    if first == leaders(pen.chapter.before):
        return pen.say(
            "still ahead",
            _("%(leader)s stays ahead, with %(wealth)s."),
            _("With %(wealth)s, %(leader)s still leads the dance."),
            **details,
        )
    chasers = [player.number for place, player in ending.standings(state) if place == 2]
    if len(chasers) != 1:
        return _("%(leader)s now leads, with %(wealth)s.") % details
    return pen.say(
        "now ahead",
        _("With %(wealth)s, %(leader)s now leads from %(second)s."),
        _("First place goes to %(leader)s, with %(wealth)s; %(second)s gives chase."),
        **details,
        second=pen.name(chasers[0]),
    )
