"""A paragraph for each battle: how it came about, how it went, what it cost and what it brought."""

from django.utils.translation import gettext as _

from campaign.systems import SYSTEMS
from campaign.wording.terms import base_name, talents
from gazette.facts import LONG, Fight
from gazette.wording.pen import Pen, paragraph


def report(pen: Pen, fight: Fight) -> str:
    if not fight.outcome.decided:
        return paragraph(march(pen, fight), undecided(pen))
    return paragraph(*(part(pen, fight) for part in (march, result, losses, generals, spoils, land)))


def march(pen: Pen, fight: Fight) -> str:
    battle = fight.battle
    names = {role: pen.name(getattr(battle, role)) for role in ("attacker", "defender", "target")}
    if fight.bribes:
        return pen.say(
            "paid block",
            _(
                "%(attacker)s was marching on %(target)s, but gold changed hands: %(defender)s bars the road for %(gold)s, paid by %(payers)s."
            ),
            _(
                "%(attacker)s was only passing through, on the way to fight %(target)s. A purse of %(gold)s, filled by %(payers)s, persuades %(defender)s to close the border."
            ),
            **names,
            gold=talents(fight.bribe),
            payers=pen.names([each.payer for each in fight.bribes]),
        )
    if fight.blocked:
        return pen.say(
            "block",
            _("%(attacker)s was marching on %(target)s, and finds %(defender)s standing in the way."),
            _(
                "To reach %(target)s, %(attacker)s needed a right of way. %(defender)s refuses it, and asks nothing for the trouble."
            ),
            _("%(attacker)s will never reach %(target)s: %(defender)s takes up arms at the border."),
            **names,
        )
    return pen.say(
        "invasion",
        _("%(attacker)s marches on %(defender)s."),
        _("%(defender)s has uninvited guests: %(attacker)s is over the border."),
        _("%(attacker)s takes the field against %(defender)s."),
        _("The lookouts were right: %(attacker)s has come for %(defender)s."),
        _("%(attacker)s picks a quarrel with %(defender)s."),
        _("%(defender)s sounds the alarm, for %(attacker)s is at the gates."),
        **names,
    )


def undecided(pen: Pen) -> str:
    if pen.chapter.after.ended:
        return _("The campaign ends before this battle is settled, and it brings nothing.")
    return pen.say(
        "undecided",
        _("We await word from our correspondent."),
        _("As we go to press, the outcome is unknown."),
        _("The dice have yet to give their verdict."),
    )


def result(pen: Pen, fight: Fight) -> str:
    if not fight.winner:
        return draw(pen, fight)
    details = {"winner": pen.name(fight.winner), "loser": pen.name(fight.loser), "minutes": fight.minutes}
    if fight.outcome.kind == "awarded":
        return _("The battle is never fought, and the umpire awards it to %(winner)s.") % details
    if fight.outcome.kind == "conceded":
        return pen.say(
            "concession",
            _("%(loser)s thinks better of it, and leaves %(winner)s the field."),
            _("%(loser)s lays down arms, and %(winner)s does not insist."),
            **details,
        )
    if fight.quick:
        return pen.say(
            "quick win",
            _("It is all over in %(minutes)d minutes: %(winner)s sweeps the table."),
            _("%(winner)s needs just %(minutes)d minutes to put %(loser)s to flight."),
            _("Barely deployed, already routed: %(loser)s lasts %(minutes)d minutes."),
            **details,
        )
    if fight.minutes >= LONG:
        return pen.say(
            "long win",
            _("It takes %(minutes)d minutes of hard pounding for %(winner)s to prevail."),
            _("%(loser)s holds out for %(minutes)d minutes before giving way."),
            _("The struggle drags on for %(minutes)d minutes, and %(winner)s has the last word."),
            **details,
        )
    if fight.winner == fight.battle.attacker:
        return pen.say(
            "invader wins",
            _("The defence gives way, and %(winner)s carries the day."),
            _("Boldness pays: %(winner)s breaks the enemy line."),
            _("Knowing the ground is not enough to save %(loser)s."),
            _("The invasion succeeds, and %(loser)s sounds the retreat."),
            **details,
        )
    return pen.say(
        "defender wins",
        _("The line holds, and %(winner)s throws the invader back."),
        _("The expedition ends badly: %(loser)s goes home beaten."),
        _("%(winner)s was ready, and does not yield an inch."),
        _("The assault breaks on the defence, and the day goes to %(winner)s."),
        **details,
    )


def draw(pen: Pen, fight: Fight) -> str:
    if fight.outcome.kind == "unfought":
        return _("The two armies never meet, and the umpire records a draw.")
    if fight.outcome.kind == "abandoned":
        return _("Both armies quit the field, and the umpire records a draw.")
    if fight.outcome.kind == "drawn_on_time":
        return _("Night falls before a decision: time is up, and it is a draw.")
    return pen.say(
        "draw",
        _("Neither line breaks, and the honours are even."),
        _("Both sides claim the victory; the umpire records a draw."),
        _("The armies part with nothing settled."),
    )


def bases(pen: Pen, count: int) -> str:
    return SYSTEMS[pen.today.system].count(count)


def losses(pen: Pen, fight: Fight) -> str:
    """From here on the sides go by their parts, or the paragraph would be little but names."""
    sides = (fight.winner, fight.loser) if fight.winner else fight.battle.sides
    won, lost = map(fight.losses, sides)
    if not won and not lost:
        return ""
    if won == lost:
        return _("Each side leaves %(bases)s on the field.") % {"bases": bases(pen, won)}
    if not fight.winner:
        return _("Between them, they leave %(bases)s on the field.") % {"bases": bases(pen, won + lost)}
    if won > lost:
        return _("The victory is dearly bought, with %(bases)s lost.") % {"bases": bases(pen, won)}
    if not won:
        return pen.say(
            "one-sided losses",
            _("The loser gives up %(bases)s without taking one."),
            _("The victor destroys %(bases)s, and comes through without a scratch."),
            bases=bases(pen, lost),
        )
    return pen.say(
        "losses",
        _("The beaten army leaves %(bases)s on the field, against %(fewer)d."),
        _("The scribes count the losses: %(bases)s on one side, %(fewer)d on the other."),
        _("The final score is %(bases)s to %(fewer)d."),
        _("The rout costs %(bases)s, and the victory %(fewer)d."),
        bases=bases(pen, lost),
        fewer=won,
    )


def generals(pen: Pen, fight: Fight) -> str:
    fallen = [side for side in fight.battle.sides if fight.lost_his_general(side)]
    if len(fallen) != 1:
        return _("Both generals fall in the press.") if fallen else ""
    if fallen == [fight.loser]:
        return pen.say(
            "general",
            _("The beaten general is among the fallen."),
            _("Even the loser’s general goes down in the press."),
        )
    return _("%(player)s has a general to mourn.") % {"player": pen.name(fallen[0])}


def spoils(pen: Pen, fight: Fight) -> str:
    if captive := fight.captive:
        return pen.say(
            "captive",
            _("There is no ransom: captives (%(base)s) are led away instead."),
            _("The captives (%(base)s) will fight their next battle under new colours."),
            base=base_name(captive.base),
        )
    if not fight.plunder:
        return ""
    if fight.plunder.reason == "ransom":
        return pen.say(
            "ransom",
            _("The ransom is set at %(gold)s."),
            _("The way home costs a ransom of %(gold)s."),
            _("The invader pays %(gold)s for the right to leave."),
            gold=talents(fight.plunder.amount),
        )
    return pen.say(
        "pillage",
        _("The pillage brings in %(gold)s."),
        _("The carts roll home with %(gold)s."),
        _("The sacked palace is %(gold)s the poorer."),
        gold=talents(fight.plunder.amount),
    )


def land(pen: Pen, fight: Fight) -> str:
    if not (taken := fight.conquest):
        return ""
    details = {"winner": pen.name(taken.taker), "province": pen.board(taken.board)}
    if taken.giver:
        return pen.say(
            "conquest",
            _("The border moves too: %(loser)s gives up a province (%(province)s)."),
            _("%(loser)s loses a province (%(province)s) into the bargain."),
            **details,
            loser=pen.name(taken.giver),
        )
    return pen.say(
        "annexation",
        _("%(winner)s takes the chance to annex a free province: %(province)s."),
        _("The victor’s realm grows by a province: %(province)s."),
        _("A new boundary stone goes up, in a province that had no master: %(province)s."),
        **details,
    )
