"""How a reader refuses a written army."""

from django.utils.translation import gettext as _


class Unreadable(Exception):
    """One sentence for each fault, in the reader's language."""

    def __init__(self, *faults: str) -> None:
        super().__init__(" ".join(faults))
        self.faults = faults

    @classmethod
    def at(cls, fragment: str, advice: str) -> "Unreadable":
        return cls(
            _("Cannot read “%(fragment)s”. %(advice)s") % {"fragment": quote(fragment), "advice": advice}
        )


def quote(fragment: str, longest: int = 80) -> str:
    """A piece of the text, fit for one line of a message."""
    line = "".join(sign if sign.isprintable() else "\ufffd" for sign in " ".join(fragment.split()))
    return line if len(line) <= longest else line[: longest - 1] + "…"
