"""What a stretch of text is, as far as its spelling tells."""

import re

from armies.dba.notation import vocabulary as words


def _after(choices: frozenset[str]) -> str:
    return "|".join(rf"(?<=\b{word}\ )" for word in sorted(choices))


LETTER = r"[^\W\d_]"
_ERA = rf"""(?: b\.?c\.?e? | a\.?[dc]\.? | d\.?c\.? | c\.?e\.?
             | (?:av|ap|apr|avant|apr[eè]s)\.?\ ?j\.?-?c\.? ) (?!{LETTER})"""
_LABEL = rf"""
      \b(?:iv|i{{1,3}}) \ ?[/.-]\ ? \d{{1,3}} (?!\d|\ ?[x×*]) (?:[a-z]\b)?
    | \b[1-4]/\d{{2,3}}[a-z]?\b
    | (?:\d{{1,4}} \ ?(?:{_ERA})? \ ?(?:-|to|à)\ ?)? \d{{1,4}} \ ?{_ERA}
    | \b\d{{2,4}} \ ?-\ ? \d{{2,4}} \b (?!\ ?[x×*])
    | \d{{1,2}} (?:st|nd|rd|th|er|[eè]re|[eè]me|e|mm)\b
    | \b(?:dba\ ?v?|v)\d(?:\.\d)?\+?(?!\w) | \b[123]\.\d\b\+? (?!\ ?[x×*])
    | \b(?:ag|agg|agr|ag+res+i{LETTER}{{2,5}}|total|totale) [\ :=.]{{0,4}} \d{{1,2}}\b (?!\ ?[x×*])
    | \b(?:list[ea]?|livre|book|n[o°])\ ?\d{{1,3}}[a-z]?\b (?!\ ?[x×*]) (?<!x)
    | \bsoit\ \d\d (?=\ (?:{"|".join(sorted(words.BASES))}|éléments|unités)\b)
    | ^\ *p\.?s\.?\ ?: (?=\ ?{LETTER}) (?!\ ?x\ ?\d)
    | \b\d{{1,3}} \ ?(?:figs?|figures|figurines)\b
    | \b(?:av|apr?)\.?\ ?j\.?-?c\b\.?
    | \b(?:https?://|www\.)\S+
"""
# The first pattern that matches wins. Spaces, quotes, forum markup and the key to a star are skipped.
_PATTERNS = {
    "skip": r"""\[/?(?:b|i|u|list|quote|code|size|color|center)(?:=[^\]\n]{0,40})?\]
              | </?(?:b|i|u|ul|ol|em|strong)>
              | (?<!\S)\* [\ =:]{0,3} (?:the\ |le\ )? g[eé]n[eé]ral \.?\Z
              | (?<!\S)[:;]-?[)(dp](?!\S) | \bw/ | [^\S\n]+ | ["'‘’“”«»`_~#]""",
    "BREAK": r"\[/?(?:\*|li)\] | </?(?:li|p|br\ ?/?)> | ^\ *(?:\d{1,3}[a-z]?|[a-f])\.(?=\s) | ^\ *o(?=\t)",
    "LABEL": _LABEL,
    "GENERAL": r"c[-.\ ]?(?:in|en|i)[-.\ ]?c\b",
    "OR": r"\b(?:and/or|et/ou|y/o|e/o|ou\ bien)\b | /(?!\ ?/)",
    "DISMOUNTS": r"/\ ?/",
    "STRAY": r"(?: (?<=\d)[.-] | (?<=,)- | (?<=,\ )- ) (?=\d)",  # “2.5”, “2-4”, and a minus sign.
    "crossbow": r"(?<!\d)x-?bow(?:s|m[ae]n)?\b",
    "name": rf"""(?: {_after(words.DATING)} ) (?:[5-9]\d|\d{{3,4}})\b (?!\ ?[x×*])
               | (?: {_after(words.PREPOSITIONS)} ) \d+ (?=-{LETTER}{{4}})""",  # “in 900”, “in 2-horse chariot”
    "NUMBER": r"\d+",
    "TIMES": r"[×✕✖⨯] | x(?=c[-.])",
    "WORD": rf"{LETTER}+",
    "STAR": r"\*+",
    "AND": r"[+&]",
    "PAUSE": r"[-=]*> | [:=|→-]",
    "OPEN": r"[(\[{]",
    "CLOSE": r"[)\]}]",
    "sign": r"(?s:.)",
}
SCANNER = re.compile(
    "|".join(f"(?P<{name}>{pattern})" for name, pattern in _PATTERNS.items()),
    re.VERBOSE | re.IGNORECASE | re.MULTILINE,
)
