from collections import Counter

from armies.army import Army
from armies.models import SavedArmy


def saved_army(owner, name, general, bases):
    """A DBA army, with a code for each base but the general's."""
    return SavedArmy.objects.create(
        owner=owner, army=Army.undivided("dba", general, Counter(bases), name=name)
    )
