"""How well and how fast the rules reference searches: python -m benchmarks.search [QUESTIONS.tsv...]"""

import csv
import os
import platform
import random
import statistics
import string
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from pathlib import Path

import django
from django.test import Client

QUESTIONS = Path(__file__).with_name("questions")
UNCOVERED = {"none"}
Question = tuple[str, set[str]]


def read(path: Path) -> list[Question]:
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = csv.DictReader(file, delimiter="\t", quoting=csv.QUOTE_NONE)
        return [(row["question"], set(row["expected"].split("|"))) for row in rows]


def mistyped(question: str, dice: random.Random) -> str:
    """The question with one letter of its longest word dropped, added, changed or swapped."""
    word = max(question.split(), key=len)
    if len(word) < 5:
        return question
    at, letter = dice.randrange(len(word) - 1), dice.choice(string.ascii_lowercase)
    pair = word[at : at + 2]
    slip = dice.choice([pair[1], letter + pair, letter + pair[1], pair[::-1]])
    return question.replace(word, word[:at] + slip + word[at + 2 :], 1)


def report_quality(client: Client, name: str, questions: list[Question]) -> None:
    tallies: dict[str, list[bool]] = defaultdict(list)
    for question, expected in questions:
        reply = client.get("/rules/search/", {"q": question, "format": "json"}).json()
        found = [result["id"] for result in reply["results"]]
        if expected == UNCOVERED:
            tallies["silence admitted"].append(not reply["covered"])
        else:
            tallies["first"].append(not expected.isdisjoint(found[:1]))
            tallies["in the first three"].append(not expected.isdisjoint(found[:3]))
            tallies["wrongly doubted"].append(not reply["covered"])
    figures = (
        f"{label} {sum(tally)}/{len(tally)} ({statistics.mean(tally):.1%})"
        for label, tally in tallies.items()
    )
    print(f"{name:28} {', '.join(figures)}")


def report_speed(name: str, ask: Callable[[str], object], queries: list[str]) -> None:
    """Processor time, so that other programs on the machine do not count."""
    times = []
    for query in queries:
        start = time.process_time()
        ask(query)
        times.append(1000 * (time.process_time() - start))
    slow = statistics.quantiles(times, n=20)[-1] if len(times) > 1 else times[0]
    print(f"{name:28} median {statistics.median(times):6.1f} ms, 95th percentile {slow:6.1f} ms")


def main() -> None:
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    client = Client(headers={"Accept-Language": "fr", "Accept-Encoding": "gzip"})
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")

    def page(query: str) -> object:
        return client.get("/rules/search/", {"q": query})

    def json(query: str) -> object:
        return client.get("/rules/search/", {"q": query, "format": "json"})

    client.get("/static/icon.svg")
    report_speed("first search, with indexing", page, ["esquive"])
    sets = {
        path.name: read(path) for path in list(map(Path, sys.argv[1:])) or sorted(QUESTIONS.glob("*.tsv"))
    }
    everything = [question for questions in sets.values() for question in questions]
    queries = [question for question, _ in everything]
    report_speed("as JSON", json, queries)
    report_speed("as a page", page, queries)
    report_speed("10,000 characters", page, [" ".join(queries[start:])[:10_000] for start in range(20)])

    dice = random.Random(1)
    sets["all, with a typo each"] = [
        (mistyped(question, dice), expected) for question, expected in everything
    ]
    for name, questions in sets.items():
        report_quality(Client(), name, questions)


if __name__ == "__main__":
    main()
