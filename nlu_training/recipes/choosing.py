"""Chooses the rows of each intent, for variety of source and of phrasing."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Callable, Collection, Iterable
from random import Random

from nlu_training.examples import Example
from nlu_training.recipes.public import Routed

_MOST_OF_ONE_PHRASING = 6
_NOT_SPOKEN = re.compile(r"[\W_]+")


def sentence_key(text: str) -> str:
    """The same for sentences that differ only in case, punctuation or spacing."""
    return _NOT_SPOKEN.sub("", text).casefold() or text.strip()


def choose(
    rows: Iterable[Routed],
    convert: Callable[[Routed], Example],
    cap: Callable[[str], int],
    barred: Collection[str] = (),
    uncapped: Collection[str] = (),
) -> list[Example]:
    """`barred` are sentence keys. Source intents that are `uncapped` come before all others."""
    taken: dict[str, list[Example]] = defaultdict(list)
    seen: set[str] = set()
    phrasings: Counter[str] = Counter()
    for routed in _in_turn(rows, uncapped):
        if len(taken[routed.intent]) >= cap(routed.intent):
            continue
        key = sentence_key(routed.row.text)
        if key in seen or key in barred:
            continue
        seen.add(key)
        example = convert(routed)
        phrasing = _phrasing(example)
        phrasings[phrasing] += 1
        if phrasings[phrasing] <= _MOST_OF_ONE_PHRASING:
            taken[routed.intent].append(example)
    return [example for examples in taken.values() for example in examples]


def _in_turn(rows: Iterable[Routed], uncapped: Collection[str]) -> list[Routed]:
    """Shuffled so that a source intent of n rows has a share of about √n in any first part."""
    groups: dict[tuple[str, str, str], list[Routed]] = defaultdict(list)
    for routed in rows:
        groups[routed.row.source, routed.row.intent, routed.intent].append(routed)
    places: list[tuple[float, Routed]] = []
    for name, group in groups.items():
        Random(" ".join(name)).shuffle(group)
        step = 0 if name[1] in uncapped else 1 / math.sqrt(len(group))
        places += [(number * step, routed) for number, routed in enumerate(group)]
    return [routed for _, routed in sorted(places, key=lambda place: place[0])]


def _phrasing(example: Example) -> str:
    return sentence_key(example.with_values([mention.slot for mention in example.mentions]).text)
