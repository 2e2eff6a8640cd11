import re
from collections.abc import Iterable
from functools import cache, lru_cache

from django import template
from django.urls import reverse
from django.utils.html import escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from rules_aoc import schema
from rules_aoc.library import library
from rules_aoc.lookups import LookUp, Question
from rules_aoc.schema import Document, Entry, Term, Wording
from rules_aoc.search.query import keys_of

register = template.Library()

# Where a die's pips stand, on a grid of three by three.
PIPS = {
    "1": [4],
    "2": [2, 6],
    "3": [2, 4, 6],
    "4": [0, 2, 6, 8],
    "5": [0, 2, 4, 6, 8],
    "6": [0, 2, 3, 5, 6, 8],
}


@cache
def _abbreviations(language: str) -> dict[str, Term]:
    return {str(term.short): term for term in library().terms.values() if term.short}


@lru_cache(maxsize=4096)
def _pieces(text: str, language: str) -> list[tuple[str, str]]:
    """A ruling's words and punctuation, each with its HTML. Cached: every keystroke shows several."""
    link = '<a class="term" href="{}#{}"><abbr title="{}">{}</abbr></a>'
    pieces = []
    for piece in re.findall(r"\w+|\W+", text):
        term = _abbreviations(language).get(piece.removesuffix("s").removeprefix("1"))
        html = (
            format_html(link, reverse("rules_aoc:glossary"), term.id, term, piece) if term else escape(piece)
        )
        pieces.append((piece, str(html)))
    return pieces


@register.filter
def glossed(text: Wording | int, sought: set[str] | None = None) -> SafeString:
    """Data's text with abbreviations that explain themselves, and the words that a search sought marked."""
    pieces = _pieces(schema.signed(text) if isinstance(text, int) else str(text), get_language())
    return mark_safe(
        "".join(
            f"<mark>{html}</mark>" if sought and keys_of(piece) & sought else html for piece, html in pieces
        )
    )


@register.filter
def look_ups(entry: Entry) -> list[LookUp]:
    return library().look_ups_for(entry)


@register.filter
def document_title(entry: Entry) -> Wording:
    book, _ = library().home_of(entry)
    return book.document.title


@register.inclusion_tag("rules_aoc/parts/editions.html")
def editions(entries: Iterable[Entry]) -> dict[str, list[Document]]:
    """A line for each document that these entries come from."""
    shown = {entry.id for entry in entries}
    books = (book for book in library().books if any(entry.id in shown for entry in book.entries))
    return {"documents": [book.document for book in books]}


@register.inclusion_tag("rules_aoc/parts/differs.html")
def differences(entries: Entry | Iterable[Entry]) -> dict[str, list[str]]:
    listed = [entries] if isinstance(entries, Entry) else entries
    return {"points": list(dict.fromkeys(str(entry.differs) for entry in listed if entry.differs))}


@register.filter
def abbreviations_in(asked: Iterable[tuple[Question, str]]) -> list[Term]:
    """A tap on a choice chooses it, so its abbreviations are spelt out below the form."""
    labels = " ".join(
        str(text) for question, _ in asked for text in (question.label, *question.choices.values())
    )
    terms = filter(None, map(_abbreviations(get_language()).get, re.findall(r"\w+", labels)))
    return list({term.id: term for term in terms}.values())


@register.filter
def pips(face: str) -> list[tuple[int, int]]:
    return [(7 + 7 * (place % 3), 7 + 7 * (place // 3)) for place in PIPS[face]]
