"""The two ways of making a DBA army: picking counters, and pasting a list."""

from collections import Counter
from dataclasses import dataclass
from functools import cached_property
from typing import Any
from zlib import crc32

from django.http import QueryDict
from django.utils.translation import gettext as _

from armies.army import Army
from armies.dba.lists import MOST_BASES, USUAL_BASES
from armies.dba.notation.reader import MOST_CHARACTERS, read, too_many_bases
from armies.dba.notation.reading import Entry, Muster, Reading, Slot
from armies.dba.notation.suggestions import advice
from armies.dba.notation.vocabulary import fold
from armies.dba.troops import canonical
from armies.unreadable import Unreadable, quote
from kudurru.common.numbers import whole_number


class ListWorkshop:
    template_name: str
    usual_bases, most_bases, most_characters = USUAL_BASES, MOST_BASES, MOST_CHARACTERS

    def __init__(self, muster: Muster) -> None:
        self.muster = muster
        self.initial: dict[str, Any] = {}
        self.faults: list[str] = []
        self.seen = self.asks_general = True

    @property
    def is_unusual(self) -> bool:
        return self.muster.total not in (0, USUAL_BASES)

    def finish(self) -> Army | None:
        if self.faults:
            return None
        if self.muster.general:
            return Army.undivided("dba", self.muster.general, self.muster.bases)
        self.faults.append(
            _("Choose which base is the general.") if self.muster.total else _("The army has no bases yet.")
        )
        return None


class Picking(ListWorkshop):
    """Counters added and taken away one at a time."""

    template_name = "armies/dba/pick.html"

    def __init__(self, muster: Muster, sent: QueryDict) -> None:
        super().__init__(muster)
        self.code = sent.get("code", "").strip()
        muster.promote(sent.get("general", ""))
        if sent.get("remove") == "general":
            muster.general = None
        else:
            muster.remove(sent.get("remove", ""))
        if "add" in sent:
            self.add(sent.get("add", ""))
        elif self.code:
            self.seen = False
            if self.add(self.code):
                self.code = ""

    def add(self, typed: str) -> bool:
        code = canonical(typed)
        if code is None:
            self.faults += Unreadable.at(typed, advice([fold(typed[:40]).lstrip("0123456789")])).faults
        elif self.muster.total >= MOST_BASES:
            self.faults.append(_("An army has at most %(most)d bases.") % {"most": MOST_BASES})
        else:
            self.muster.bases[code] += 1
        return not self.faults


@dataclass
class Mix:
    """A slot, and how its bases are shared among its types."""

    name: str
    slot: Slot
    shares: Counter[str]

    @property
    def rows(self) -> list[tuple[str, int]]:
        return [(code, self.shares[code]) for code in self.slot.types]

    @property
    def numbers(self) -> range:
        return range(self.slot.count + 1)


@dataclass
class Settled:
    """An entry, and the option taken."""

    name: str
    entry: Entry
    taken: int
    mixes: list[Mix]


class Pasting(ListWorkshop):
    """A written list, with its alternatives settled as the form says, and otherwise by the first."""

    template_name = "armies/dba/paste.html"

    def __init__(self, text: str, sent: QueryDict) -> None:
        super().__init__(Muster())
        self.text = text
        self.reading: Reading | None = None
        self.settled: list[Settled] = []
        self.sent = sent
        # The entries that the form showed, each as a checksum, and last the remarks on them.
        self.shown = sent.get("fingerprint", "").split(".")
        self.seen = False
        if text or "text" in sent:
            self.read()

    @cached_property
    def fingerprint(self) -> str:
        """Of the list as understood, so that retouching its text loses no choice."""
        if self.reading is None:
            return ""
        parts = [*(entry.options for entry in self.reading.entries), self.reading.remarks]
        return ".".join(f"{crc32(ascii(part).encode()):x}" for part in parts)

    def recall(self, entries: list[Entry]) -> None:
        """Keep the choices made for the entries that are still there, wherever they now stand."""
        (*shown, remarks_shown), (*marks, remarks) = self.shown, self.fingerprint.split(".")
        places = dict(enumerate(shown))
        sent, self.sent = self.sent, QueryDict(mutable=True)
        self.sent["general"] = sent.get("general", "") if shown else ""
        self.seen = marks == shown or remarks == remarks_shown
        for now, (mark, entry) in enumerate(zip(marks, entries, strict=True)):
            was = next((place for place in places if places[place] == mark), None)
            if was is None:
                self.seen &= not entry.offers_a_choice
                continue
            del places[was]
            for name in sent:
                head, dash, rest = name.partition("-")
                if head == f"e{was}":
                    self.sent[f"e{now}{dash}{rest}"] = sent.get(name, "")

    def read(self) -> None:
        try:
            self.reading = read(self.text)
        except Unreadable as error:
            self.faults += error.faults
            return
        self.recall(self.reading.entries)
        self.settled = [self.settle(f"e{n}", entry) for n, entry in enumerate(self.reading.entries)]
        self.muster = Muster.of(
            Slot(count, (code,), mix.slot.general)
            for settled in self.settled
            for mix in settled.mixes
            for code, count in mix.rows
            if count
        )
        self.asks_general = self.muster.general is None
        if self.asks_general:
            self.muster.promote(self.sent.get("general", ""))
        if self.muster.total > MOST_BASES:
            self.faults.append(too_many_bases(self.muster.total))

    def settle(self, name: str, entry: Entry) -> Settled:
        taken = self.number(name, len(entry.options) - 1)
        mixes = [self.mix(f"{name}-{taken}-{n}", slot, entry) for n, slot in enumerate(entry.options[taken])]
        return Settled(name, entry, taken, mixes)

    def mix(self, name: str, slot: Slot, entry: Entry) -> Mix:
        if slot.count == 1:
            return Mix(name, slot, Counter([slot.types[self.number(name, len(slot.types) - 1)]]))
        first, *others = slot.types
        shares = Counter({code: self.number(f"{name}-{n}", slot.count) for n, code in enumerate(others, 1)})
        if shares.total() > slot.count:
            self.faults.append(
                _("“%(text)s” has only %(count)d bases to share out.")
                % {"text": quote(entry.text), "count": slot.count}
            )
        shares[first] = max(0, slot.count - shares.total())
        return Mix(name, slot, shares)

    def number(self, name: str, most: int) -> int:
        """The form only offers 0 to `most`."""
        return whole_number(self.sent.get(name), range(most + 1)) or 0


def opened(sent: QueryDict, asked: QueryDict, original: Army | None) -> ListWorkshop:
    workshop = _way_chosen(sent, asked, str(Muster.from_army(original)) if original else "")
    about = (
        {"name": original.name, "reference": original.reference} if original and "copy" not in asked else {}
    )
    about |= {
        name: value for name in ("name", "reference") if (value := (sent or asked).get(name)) is not None
    }
    if isinstance(workshop, Pasting) and workshop.reading and not workshop.seen and not about.get("name"):
        about = {"name": workshop.reading.name, "reference": workshop.reading.reference}
    workshop.initial = about
    return workshop


def _way_chosen(sent: QueryDict, asked: QueryDict, original: str) -> ListWorkshop:
    """Between requests an army travels as its notation, so either way can take over from the other."""
    written = sent.get("army", asked.get("army", original))
    if "text" in sent:
        pasting = Pasting(sent.get("text", ""), sent)
        hands_over = sent.get("by") == "picking" and not (pasting.faults and pasting.text.strip())
        return Picking(pasting.muster, QueryDict()) if hands_over else pasting
    carried = Pasting(written, QueryDict())
    if carried.faults or (sent or asked).get("by") == "pasting":
        return carried
    return Picking(carried.muster, sent)
