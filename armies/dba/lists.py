"""A DBA army as files write it, and the six that come with the product."""

from functools import cache
from importlib.resources import files
from typing import Annotated, Any

from pydantic import BaseModel, TypeAdapter, ValidateAs

from armies.army import Army
from kudurru.common.labels import Label

# The general counts as one.
MOST_BASES = 48
USUAL_BASES = 12


class ListShape(BaseModel, strict=True, extra="forbid"):
    slug: str
    name: Label
    general: str
    bases: dict[str, int]  # By type, without the general.
    reference: str = ""


# An army that pydantic reads from that shape.
WrittenAsList = Annotated[Army, ValidateAs(ListShape, lambda shape: Army.undivided("dba", **dict(shape)))]


def as_list(army: Army) -> dict[str, Any]:
    return {name: getattr(army, name) for name in ListShape.model_fields}


@cache
def built_in() -> dict[str, Army]:
    text = files("armies.dba").joinpath("lists.json").read_bytes()
    return {army.slug: army for army in TypeAdapter(list[WrittenAsList]).validate_json(text)}
