"""A secret is looked for by its value, since a label can be reworded or left out while the figure leaks."""

import re

from campaign.rules import actions as a

AMOUNT = 4217  # No page has another reason to hold it.


def enrich(played, *numbers):
    """Let these players afford `AMOUNT`."""
    return played.do(*(a.AdjustGold(number, 5000, "A legacy") for number in numbers))


def holds(text, amount=AMOUNT):
    """Whether the figure stands anywhere, markup included, other than by chance inside a token."""
    return bool(re.search(rf"(?<![\w.-]){amount}(?![\w-])", text))
