"""Reading an ADLG roster by the words that it holds, in whatever order. Each guess leaves a remark."""

import unicodedata
from dataclasses import dataclass, field, replace
from itertools import permutations

from django.utils.translation import gettext as _

from armies.adlg.clauses import COUNTS, TROOPS, Clause, clauses
from armies.adlg.tokens import Token, lines
from armies.adlg.units import TYPES, UNKNOWN, code_of, parts, unit_name
from armies.adlg.vocabulary import PAIRS, SHOOTERS
from armies.army import HIGHEST_COST, LONGEST_NAME, Army, Corps, General, Unit, tidy_name
from armies.rosters.reading import Reading, check_length, check_size
from armies.unreadable import Unreadable, quote

MOST_ALIKE = 30  # A higher number is a date, a list's number or a cost.
LONGEST_OWN_NAME = 5  # In words. More make a sentence.
_NAMES = ("word", "quoted", "not", "ordinal")


def read(text: str) -> Reading:
    check_length(text)
    check_length(text := unicodedata.normalize("NFKC", text))  # One ligature may stand for eighteen letters.
    written = [(line, clauses(tokens)) for line, tokens in lines(text)]
    headings = (at for at, (_line, found) in enumerate(written) if any(c.is_heading for c in found))
    last_heading, reader = max(headings, default=0), _Reader()
    for at, (line, found) in enumerate(written):
        following = [later for _line, later in written[at + 1 : at + 3]]
        if not reader.corps and _is_preamble(found, following, at < last_heading):
            reader.preamble(line)
        else:
            for clause in found:
                reader.take(clause)
    return reader.finish()


def _is_preamble(line: list[Clause], following: list[list[Clause]], heading_to_come: bool) -> bool:
    """A title may hold anything short of a corps, a rated general or a number of known troops."""
    if any(c.of("rating", "camp") or any(t.value for t in c.of("corps")) or _is_counted(c) for c in line):
        return False
    if any(clause.is_heading for clause in line):
        corps_follows = any(token.value for each in following for c in each for token in c.of("corps"))
        return corps_follows and all(clause.of("word") for clause in line)
    return heading_to_come or not any(c.of(*COUNTS, *TROOPS) for c in line)


def _is_counted(clause: Clause) -> bool:
    return bool(clause.of(*TROOPS)) and any(int(token.value) <= MOST_ALIKE for token in clause.of(*COUNTS))


@dataclass
class _Draft:
    """A corps as far as it has been read."""

    heading: str
    label: str = ""
    general: General = field(default_factory=lambda: General(rating=""))
    units: list[Unit] = field(default_factory=list)
    just_named: bool = False  # A sheet may repeat the corps and its general on every row.
    awaits_generals_unit: bool = False
    one_of: Unit | None = None  # The general is in one of these, which should be listed on their own.


class _Reader:
    def __init__(self) -> None:
        self.corps: list[_Draft] = []
        self.title, self.fortified = "", False
        self.remarks: list[str] = []
        self.names: list[str] = []
        self.passed: list[str] = []
        self.totals: list[Clause] = []

    def preamble(self, line: str) -> None:
        if self.title or len(line) > LONGEST_NAME:
            self.passed.append(line)
        else:
            self.title = line

    def take(self, clause: Clause) -> None:
        words = len(clause.of("word"))
        if clause.of("camp", "fortified") and not clause.of(*TROOPS) and words <= 2:
            self.fortified |= bool(clause.of("fortified"))
            if words:
                self.passed.append(clause.text)
        elif (
            clause.of("units")
            and clause.of(*COUNTS)
            and len(clause.of(*COUNTS, "units", "cost")) == len(clause)
        ):
            self.totals.append(clause)
        elif words > LONGEST_OWN_NAME + 3 * _is_counted(clause) or clause[0].kind == "aside":
            self.passed.append(clause.text)
        else:
            self._take_troops(clause)
            if clause.of("or"):
                self._remark(_("“%(text)s” offers a choice: check what was kept."), clause.text)
            for token in clause:
                if token.meant:
                    self._remark(_("“%(text)s” was read as “%(meant)s”."), token.text, meant=token.meant)

    def _take_troops(self, clause: Clause) -> None:
        has_troops = bool(clause.of(*TROOPS))
        is_unit = has_troops or bool(clause.of(*COUNTS) and clause.of("word", "quoted"))
        for token in clause.of("corps") or (clause.of("wing") if not _is_counted(clause) else []):
            if not (self.corps and token.value and token.value == self.corps[-1].label):
                self._open(clause, token.value)
            self.corps[-1].just_named = True
        if not self.corps:
            self._open(clause)
        if clause.of("general", "rating", "corps") or (clause.is_heading and not is_unit):
            self._take_general(clause)
        elif clause.of("among") and clause.of(*COUNTS) and not has_troops and self.corps[-1].units:
            self._take_share(clause)
        elif is_unit or (clause.of(*COUNTS) and clause.of("quality", "option", "weight")):
            self._take_unit(clause, bool(clause.of("included")))
        else:
            self.passed.append(clause.text)

    def _open(self, clause: Clause, label: str = "") -> None:
        if self.corps and not self.corps[-1].units and not self.corps[-1].general.rating:
            self.passed.append(self.corps.pop().heading)
        self.corps.append(_Draft(clause.text, label))

    def _take_general(self, clause: Clause) -> None:
        kinds = [token.kind for token in clause if token.kind not in ("filler", "open", "close", "colon")]
        joins = bool(clause.of("included", "in", "with", "among")) or kinds[0] in (*COUNTS, *TROOPS, "weight")
        counted_by_name = (
            kinds[0] in COUNTS and kinds[1:2] in (["word"], ["quoted"]) and "rating" not in kinds
        )
        has_unit = counted_by_name or _is_counted(clause)
        has_unit |= bool(clause.of(*TROOPS)) and joins and not clause.of("corps")
        ordinary = _ordinary_general(clause, has_unit)
        rating = next((token.value for token in [*clause.of("rating"), *ordinary]), "")
        draft = self.corps[-1]
        is_repeated = rating == draft.general.rating and draft.just_named
        if rating and draft.general.rating and not is_repeated:
            self._open(clause)
            draft = self.corps[-1]
        included = bool(clause.of("included")) or (joins if has_unit else kinds[-1] == "in")
        own = Clause(token for token in clause if token not in ordinary)
        name = "" if has_unit else self._name(own, own.of(*_NAMES, *TROOPS, "weight", "option", "quality"))
        was = draft.general
        draft.general = General(
            rating or was.rating,
            name or was.name,
            included or was.included,
            was.allied or bool(clause.of("allied")),
            was.unreliable or bool(clause.of("unreliable")),
        )
        if has_unit:
            self._take_unit(own, included)
        elif (
            kinds[0] == "among" and draft.units and not any(unit.with_general for unit in draft.units)
        ):  # “dont un avec le général”.
            draft.units[-1] = replace(draft.units[-1], with_general=True)
            draft.general = replace(draft.general, included=True)
        else:
            draft.awaits_generals_unit = kinds[-1] == "in"
            self.passed += [t.text for t in clause.of(*COUNTS, "cost", "each", "aside") if t.value != "1"]

    def _take_share(self, clause: Clause) -> None:
        """“6 pikemen, 2 of which elite”."""
        units = self.corps[-1].units
        whole, count = units[-1], int(clause.of(*COUNTS)[0].value)
        if not 0 < count <= whole.count or not clause.of("quality", "option"):
            self.passed.append(clause.text)
            return
        type_, quality, options = parts(whole.code)
        quality = next((token.value for token in clause.of("quality")), quality)
        code = code_of(type_, quality, [*options, *(token.value for token in clause.of("option"))])
        rest = [replace(whole, count=whole.count - count)] if count < whole.count else []
        units[-1:] = [*rest, Unit(code, count, whole.name)]
        self.passed += [token.text for token in clause.of(*_NAMES)]
        self._remark(_("“%(text)s” was read as part of the units before it."), clause.text)

    def _take_unit(self, clause: Clause, with_general: bool) -> None:
        draft = self.corps[-1]
        count, cost = self._numbers(clause)
        is_prose = not clause.of(*COUNTS) and len(clause.of("word")) > 3
        if is_prose or not 0 < count <= MOST_ALIKE:
            self.passed.append(clause.text)
            return
        if not clause.of(*COUNTS):
            self._remark(_("“%(text)s” has no number: one unit was counted."), clause.text)
        type_, options, unused = self._type(clause)
        qualities = [token.value for token in clause.of("quality")] or ["ordinary"]
        code = code_of(type_, qualities[-1], options)
        if len(set(qualities)) > 1:
            self._in_doubt(clause, code)
        foreign = clause.of("wing", "aside", "camp", "fortified")
        foreign += [] if clause.of("general", "rating") else clause.of("allied", "unreliable")
        name = self._name(clause, clause.of(*_NAMES) + unused + foreign)
        with_general = (with_general or draft.awaits_generals_unit) and not any(
            u.with_general for u in draft.units
        )
        unit = Unit(code, count, name, cost, with_general)
        if draft.awaits_generals_unit and [token.kind for token in clause[:2]] == ["count", "filler"]:
            draft.one_of = unit
        else:
            draft.units.append(unit)
        draft.general = replace(draft.general, included=draft.general.included or with_general)
        draft.awaits_generals_unit = draft.just_named = False

    def _numbers(self, clause: Clause) -> tuple[int, int | None]:
        """The count, and the cost of the line."""
        tokens = clause.of("count", "times") + clause.of("number", "cell")
        count, *others = [int(token.value) for token in tokens] or [1]
        costs = [int(t.value) * (count if t.kind == "each" else 1) for t in clause.of("cost", "each")]
        totals = [total for each, total in permutations((others + costs)[:4], 2) if each * count == total]
        is_plain = len(tokens) == 2 and clause[0] is tokens[0] and clause[-1].kind == "close"  # “2 LH (12)”.
        if (
            others
            and not is_plain
            and (not totals or len(others) > 2 or (clause[0] is not tokens[0] and count > others[0]))
        ):
            self._remark(
                _("“%(text)s” has several numbers: %(count)d was taken as the count."),
                clause.text,
                count=count,
            )
        cost = next(iter(totals or costs[-1:] or others[-1:]), None)
        return count, cost if cost is not None and cost <= HIGHEST_COST else None

    def _type(self, clause: Clause) -> tuple[str, list[str], list[Token]]:
        """The type, the options, and the troop words that turn out to be part of a name."""
        options = [token.value for token in clause.of("option")]
        nouns, weights = clause.of("noun"), clause.of("weight", "class")
        found = [each for noun in nouns if (each := _weighed(clause, noun, weights))]
        if any(noun.value in ("cavalry", "camelry", "chariots") for noun in nouns):  # As in “horse archers”.
            found = [each for each in found if each[1][0].value not in SHOOTERS]
        if not found:
            weapon = next((each for each in SHOOTERS.values() if each[0] and each[1] in options), None)
            bare = not nouns and all(token.value == "missile" for token in weights) and not clause.of("word")
            if weapon and bare:  # “2 longbows”, “2 LMI bow”.
                return weapon[0], options, []
            return UNKNOWN, options, [token for token in nouns + weights if token.value != UNKNOWN]
        # Archers, levies and artillery are often the name of another type, and so is a noun without its weight.
        found.sort(
            key=lambda each: (
                each[1][0].value not in (*SHOOTERS, "levy", "artillery"),
                _adjoin(clause, *each[1]),
            )
        )
        type_, used = found[-1]
        shooters = [noun for noun in nouns if noun.value in SHOOTERS]
        if shooters and not set(options) & {weapon for _type, weapon in SHOOTERS.values()}:
            options.append(SHOOTERS[shooters[-1].value][1])
            used = used if clause.of("word") else [*used, shooters[-1]]
        is_foot = "foot" in TYPES[type_].troops
        classes = (
            [t for t in nouns if t.value in ("infantry", "foot")] + clause.of("class") if is_foot else []
        )
        classes += [weight for weight in weights if any(_adjoin(clause, weight, each) for each in classes)]
        unused = [t for t in nouns + weights if not any(t is each for each in (*used, *classes))]
        if any(each != type_ and tokens[0].value not in (*SHOOTERS, "foot") for each, tokens in found):
            self._in_doubt(clause, code_of(type_))
        return type_, options, unused

    def _name(self, clause: Clause, tokens: list[Token]) -> str:
        if quoted := clause.of("quoted"):
            self.passed += [token.text for token in tokens if token is not quoted[0]]
            return tidy_name(quoted[0].text)
        places = [at for at, token in enumerate(clause) if any(token is each for each in tokens)]
        between = range(places[0], places[-1] + 1) if places else ()
        name = " ".join(clause[at].text for at in between if at in places or clause[at].kind == "filler")
        if name:
            self.names.append(name)
        return tidy_name(name)

    def _in_doubt(self, clause: Clause, code: str) -> None:
        self._remark(
            _("“%(text)s” could be read in two ways. It was read as: %(unit)s."),
            clause.text,
            unit=unit_name(code),
        )

    def _remark(self, sentence: str, text: str, **values: object) -> None:
        self.remarks.append(sentence % {"text": quote(text), **values})

    def finish(self) -> Reading:
        self.passed += [draft.heading for draft in self.corps if not draft.units]
        drafts = [draft for draft in self.corps if draft.units]
        if not drafts:
            raise Unreadable(_("No unit was found. Write a number and a type, as in “4 heavy spearmen”."))
        corps = tuple(self._corps(number, draft) for number, draft in enumerate(drafts, 1))
        army = Army("adlg", corps, self.fortified, name=self.title)
        check_size(army)
        self.passed += [each.text for each in self.totals if int(each.of(*COUNTS)[0].value) != army.total]
        for sentence, texts in (
            (_("Kept as names: %(texts)s."), self.names),
            (_("Passed over: %(texts)s."), self.passed),
        ):
            if quoted := [_("“%(text)s”") % {"text": quote(text)} for text in dict.fromkeys(texts) if text]:
                self.remarks.append(sentence % {"texts": ", ".join(quoted)})
        return Reading(army, list(dict.fromkeys(self.remarks)))

    def _corps(self, number: int, draft: _Draft) -> Corps:
        general, units = draft.general, draft.units
        if not general.rating:
            self.remarks.append(
                _("Corps %(number)d: no rating was found, so its general is ordinary.") % {"number": number}
            )
        if draft.one_of:
            wanted = parts(draft.one_of.code).type
            alike = [at for at, unit in enumerate(units) if unit.code == draft.one_of.code]
            alike = alike or [at for at, unit in enumerate(units) if parts(unit.code).type == wanted]
            if len(alike) == 1:
                units[alike[0]] = replace(units[alike[0]], with_general=True)
            elif not alike:
                units.insert(0, draft.one_of)
        if general.included and len(units) == 1:
            units = [replace(units[0], with_general=True)]
        return Corps(replace(general, rating=general.rating or "ordinary"), tuple(units))


def _ordinary_general(clause: Clause, has_unit: bool) -> list[Token]:
    """“Ordinary” is a quality too. Where there is a unit, it is the general's only next to that word."""
    ordinary = [token for token in clause.of("quality") if token.value == "ordinary"]
    return [
        token
        for token in ordinary
        if not has_unit or any(_adjoin(clause, token, general) for general in clause.of("general", "corps"))
    ]


def _weighed(clause: Clause, noun: Token, weights: list[Token]) -> tuple[str, list[Token]] | None:
    """The type that a noun stands for, and the tokens that say so."""
    if noun.value in SHOOTERS:
        return (type_, [noun]) if (type_ := SHOOTERS[noun.value][0]) else None
    if noun.value in TYPES:
        return noun.value, [noun]
    for weight in sorted(weights, key=lambda weight: not _adjoin(clause, noun, weight)):
        type_ = PAIRS.get((weight.value, noun.value), f"{weight.value}-{noun.value}")
        if type_ in TYPES:
            return type_, [noun, weight]
    return None


def _adjoin(clause: Clause, *tokens: Token) -> bool:
    places = [at for at, token in enumerate(clause) if any(token is each for each in tokens)]
    return places[-1] - places[0] < len(tokens)
