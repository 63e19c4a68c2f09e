"""Short forms of given names in each language, by a list that owes nothing to the matcher's."""

import random
from collections.abc import Iterator
from pathlib import Path

import yaml

from benchmarks.names.accuracy import PROFILE_SIZE, Row, best_matches, pages_of
from benchmarks.names.people import Population
from nlu_common.languages import language_of

_VERBS = {"de": "ruf", "es": "llama", "fr": "appelle"}


def nickname_rows(data: Path, population: Population, rng: random.Random) -> Iterator[Row]:
    names = {}
    for path in sorted((data / "namor").glob("Latin_*.yaml")):
        names |= yaml.load(path.read_text("utf-8"), yaml.CSafeLoader)
    for code, verb in _VERBS.items():
        known = {name: facts for name, facts in names.items() if code in facts.get("lang", ())}
        pairs = [
            (short, f"{full} {rng.choice(population.us_surnames)}")
            for short, facts in known.items()
            for full in facts.get("is_short_for", ())
            if full in known
        ]
        others = [person.name for person in population.people(rng, PROFILE_SIZE - len(pairs))]
        pages = pages_of([stored for _, stored in pairs] + others)
        tries = []
        for short, stored in pairs:
            said = f"{short} {stored.split()[-1]}"
            found = best_matches(pages, verb, said, language_of(code))
            tries.append((f"{said} / {stored}", stored in found))
        yield Row(f"A short form and the surname, in `{code}`", tries)
