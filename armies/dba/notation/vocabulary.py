"""The words of army lists in English, French, Spanish and Italian, without capitals or accents."""

from itertools import takewhile

from armies.dba.troops import TROOPS
from kudurru.common.accents import unaccented


def fold(text: str) -> str:
    return unaccented(text.casefold())


def _words(text: str) -> frozenset[str]:
    return frozenset(text.split())


def _by_phrase(**phrases: str) -> dict[str, str]:
    return {phrase: kind for kind, listed in phrases.items() for phrase in listed.split(", ")}


OR = _words("or ou o oppure oder soit")
AND = _words("and et y e plus und")
GENERAL = _words(
    "g gen gene genl gnl gal general generale generals generaux chef cinc cic cnc cdt cmdr commander "
    "commandant comandante jefe leader gnrl gle cmd"
)
# “Garde du général” and “chef de guerre” mark the general only when nothing plainer does.
BELONGING = _words("du of del dal")
ANY_LEADER = _words("chef commander commandant comandante jefe leader")
COMMAND = _words("command commandement mando comando")
NOT_HIMSELF = _words("sub sous ally allied not non sans no")
# A number after one of these is part of a name: “chars à 4 chevaux”.
PREPOSITIONS = _words("a de of the with con da in on sur")
# A large number after one of these is a year.
DATING = _words("in en from after before until till since to avant apres après depuis dès à vers")
# “General in heavy chariot”.
RIDING = _words("in on sur en")
# Beside the code of some foot, as in “4Bw (mounted)”.
MOUNTED = _words("mtd mounted monte montes")
# What may stand beside the mark: “(including the general)”, “(dont un est le général)”.
INCLUDING = _words("inc incl including includes included with dont avec compris inclus con incluido incluso")
AROUND_GENERAL = INCLUDING | _words(
    "1 a an one un une uno the le l el il is was est es being as of which them mon my en in"
)
# “4 socles de lanciers”, “3 elements of Sp”.
BASES = _words(
    "base bases element elements elt elts stand stands unit units socle socles plaquette plaquettes unite "
    "unites peana peanas elemento elementos elementi basetta basette basi"
)
GRADES = _words("fast solid rapide rapides solide solides")
FILLERS = BASES | GRADES | _words("of de d di the a an le la les des either")
CAMP = _words("camp camps cf bua baggage bagage bagages campamento campo accampamento")
# What the books print after a list.
HEADINGS = _words(
    "terrain terreno topography topographie home aggression agression agressivite agresividad aggressivita "
    "enemies enemy ennemis enemigos nemici allies ally aliados alleati total totale note notes nb "
    "reference references source sources etc arable hilly steppe littoral forest tropical dry"
)
NUMBERS = {
    word: number
    for language in (
        "one two three four five six seven eight nine ten eleven twelve",
        "un deux trois quatre cinq six sept huit neuf dix onze douze",
        "uno dos tres cuatro cinco seis siete ocho nueve diez once doce",
        "una due tre quattro cinque sei sette otto nove dieci undici dodici",
        "une",
    )
    for number, word in enumerate(language.split(), start=1)
}

# Spellings from the first edition and from forums.
ALIASES = _by_phrase(
    El="ele", Kn="kt, knt", Cv="cav", Ax="aux", Bw="bow", Ps="psi", Pk="pike", WWg="ww, wwag", Sp="spr"
)
CODES = {kind.lower(): kind for kind in TROOPS} | ALIASES
# These may be mere words of a name: “El Cid”, “archers aux longs arcs”, “heavy cav”.
AMBIGUOUS_CODES = _words("el art lit cm lb") | set(ALIASES)

# The types' own names, which are read without a code. A final s is ignored.
NAMES = _by_phrase(
    El="elephant, elefante, elefanti",
    Kn="knight, chevalier, chevalerie, caballero, cavalieri",
    HCh="heavy chariot, char lourd, carro pesado, carri pesanti",
    Cv="cavalry, cavalerie, cavalier, caballeria, cavalleria",
    LCh="light chariot, char leger, carro ligero, carri leggeri",
    LH="light horse, light cavalry, cavalerie legere, cavalier leger, caballeria ligera, cavalleria leggera",
    Cm="camelry, camel, chameau, chameaux, chamelier, mehariste, camello, cammelli",
    LCm="light camelry, light camel, chameaux leger, chamelier leger",
    SCh="scythed chariot, char faux, carro falcado, carri falcati",
    Sp="spear, spearmen, lancier, lance, lancero, lanza, lancieri",
    Pk="pike, pikemen, piquier, pique, piquero, pica, picchieri, picche",
    Bd="blade, lame, epeiste, espada, spade",
    Ax="auxilia, auxiliary, auxiliarie, auxiliaire, auxiliare, ausiliari",
    Bw="bow, bowmen, archer, arquero, arcieri",
    Lb="longbow, longbowmen, arc long, arco largo",
    Cb="crossbow, crossbowmen, arbaletrier, arbalete, ballestero, balestrieri",
    Wb="warband, war band, bande, bande guerriere, bande guerre, banda",
    Ps="psiloi, skirmisher, tirailleur, hostigadore",
    Hd="horde, horda, orda, orde",
    Art="artillery, artillerie, artilleria, artiglieria",
    WWg="war wagon, warwagon, chariot guerre",
    Lit="litter, litiere, litera",
    CP="command post, command position, poste commandement",
    CWg="command wagon, chariot commandement",
)
# Troops that are usually, but not always, of one type: only ever suggested.
LIKELY = _by_phrase(
    Kn="cataphract, cataphracte, men at arm, companion, gendarme",
    Cv="horse, horsemen, equite",
    LCh="chariot, char",
    LH="horse archer, archer cheval, archer monte",
    Sp="hoplite, hoplita, opliti, triarii",
    Pk="phalanx, phalangite, phalange",
    Bd="legionary, legionarie, legionnaire, swordsmen, hastati, principe",
    Ax="peltast, peltaste, thureophoroi",
    Wb="warrior, guerrier",
    Ps="slinger, frondeur, velite, javelinmen, javelinier",
    Hd="levy, levie, levee, peasant, paysan",
    Art="catapult, catapulte, ballista, baliste, cannon, canon",
)


def phrase(words: list[str]) -> str:
    """The form under which NAMES and LIKELY hold these words."""
    return " ".join(word.removesuffix("s") for word in words if word not in FILLERS)


def adds_nothing(words: list[str]) -> bool:
    """Whether these words are only a known name for some troops, or part of the notation."""
    name = phrase([word for word in words if word not in AROUND_GENERAL | MOUNTED | CAMP | RIDING])
    return GRADES.isdisjoint(words) and (not name or name in NAMES or name in LIKELY)


def kind_named(words: list[str]) -> str | None:
    """The type that these words name or are mounted on, or whose code stands first among them (“Art lourde”)."""
    mount = next((words[index + 1 :] for index, word in enumerate(words) if word in RIDING), [])
    if kind := NAMES.get(phrase(mount)):
        return kind
    meant = [word for word in words if word not in FILLERS]
    first = meant[0] if 0 < len(meant) <= 2 else ""
    # The name ends where “dont le général” or “one of which is the general” begins.
    name = phrase(list(takewhile(lambda word: word not in ("dont", "including", "one"), words)))
    return NAMES.get(name) or CODES.get(first) or CODES.get(phrase([first]))
