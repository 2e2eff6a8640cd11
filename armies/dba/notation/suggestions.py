"""What someone probably meant by words that name no troop type."""

from django.utils.translation import gettext as _
from rapidfuzz import process
from rapidfuzz.distance import OSA

from armies.dba.notation import vocabulary as words
from armies.dba.troops import TROOPS, troop_name

_KNOWN = words.CODES | words.NAMES | words.LIKELY


def advice(unknown: list[str]) -> str:
    if kinds := _nearest(unknown):
        guesses = ", ".join(f"{kind} ({troop_name(kind)})" for kind in kinds)
        return _("Did you mean %(guesses)s?") % {"guesses": guesses}
    return _("Write a number and a troop code, as in “4 x 3Ax”. The codes are %(codes)s.") % {
        "codes": ", ".join(TROOPS)
    }


def _nearest(unknown: list[str]) -> list[str]:
    """The three closest types at most, trying the whole phrase before its words."""
    for typed in [words.phrase(unknown), *(word for word in unknown[:6] if word not in words.FILLERS)]:
        if len(typed) < 2:
            continue
        slips = 1 if len(typed) < 6 else 2
        found = process.extract(typed, list(_KNOWN), scorer=OSA.distance, score_cutoff=slips, limit=None)
        best = [known for known, distance, _index in found if distance == found[0][1]]
        # People get the first letter right more often than the others, or swap two.
        best.sort(key=lambda known: (sorted(known) != sorted(typed), known[0] != typed[0]))
        if best:
            return list(dict.fromkeys(_KNOWN[known] for known in best))[:3]
    return []
