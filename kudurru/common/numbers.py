from collections.abc import Container

from django.core.exceptions import ValidationError
from django.forms import IntegerField


def whole_number(text: str | None, among: Container[int] | None = None) -> int | None:
    """A number from an address or a header. None if it is missing, no number, or not `among` those."""
    try:
        number: int | None = IntegerField().clean(text)
    except ValidationError:
        return None
    return number if among is None or number in among else None
