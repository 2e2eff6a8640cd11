"""The Markdown that people may write: emphasis, lists, quotations and links. All else stays text."""

import re

from django.utils.safestring import SafeString
from markdown_it import MarkdownIt
from markdown_it.rules_inline import StateInline, emphasis

# Before a mark that opens, and after one that closes. The other mark is there for **_both at once_**.
OPENS_AFTER = re.compile(r"""[\s(\[«“"'’‘—–*_]?""")
CLOSES_BEFORE = re.compile(r"""[\s)\]»”"'’—–.,;:!?…*_]?""")


def emphasis_around_words(state: StateInline, silent: bool) -> bool:
    """A mark within a word is wargamers' notation, such as 4*Sp or 3_Ax. So is one alone in brackets."""
    start, first = state.pos, len(state.delimiters)
    if not emphasis.tokenize(state, silent):
        return False
    before, after = state.src[start - 1 : start], state.src[state.pos : state.pos + 1]
    for delimiter in state.delimiters[first:]:
        delimiter.open &= bool(OPENS_AFTER.fullmatch(before)) and after not in (")", "]")
        delimiter.close &= bool(CLOSES_BEFORE.fullmatch(after))
    return True


class Markdown(MarkdownIt):
    def validateLink(self, url: str) -> bool:
        return url.lower().startswith(("http://", "https://"))


MARKDOWN = Markdown("zero", {"breaks": True}).enable(
    ["emphasis", "list", "blockquote", "link", "autolink", "newline", "escape"]
)
MARKDOWN.inline.ruler.at("emphasis", emphasis_around_words)


def html(text: str) -> SafeString:
    return SafeString(MARKDOWN.render(text).replace("<a href=", '<a rel="nofollow noreferrer ugc" href='))


def plain(text: str) -> str:
    """On one line, without its marks."""
    blocks = (token.children or [] for token in MARKDOWN.parse(text))
    words = (
        "".join(" " if part.type.endswith("break") else part.content for part in each) for each in blocks
    )
    return " ".join(filter(None, words))
