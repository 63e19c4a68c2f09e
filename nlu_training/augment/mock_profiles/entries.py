"""Makes up the entry that a spoken mention could stand for, as untidy as real entries are."""

from collections.abc import Sequence
from functools import cache
from random import Random

from nicknames import NickNamer

_SAME_SOUNDS = [
    ("c", "k"), ("ph", "f"), ("y", "ie"), ("i", "y"), ("s", "z"), ("ee", "i"), ("an", "en"),
    ("on", "en"), ("ph", "v"), ("l", "ll"), ("n", "nn"), ("t", "tt"), ("a", "ah"), ("oo", "u"),
    ("ei", "ie"), ("ai", "ay"), ("er", "ar"), ("ch", "k"), ("t", "th"),
]  # fmt: skip
_DECORATIONS = ["{} ❤️", "{} (work)", "Dr. {}", "{} 2", "{} - new"]


def entry_for(mention: str, others: Sequence[str], person: bool, rng: Random) -> str:
    """`others` are entries of the same list, to borrow words from."""
    words = mention.split()
    variation = rng.random()
    if person and variation < 0.07:
        words[0] = _other_name(words[0], rng)
    elif variation < (0.16 if person else 0.06):
        changed = rng.randrange(len(words))
        words[changed] = _respelled(words[changed], rng)
    elif len(words) == 2 and not person and variation < 0.16:
        words = ["".join(words)]

    borrowed = rng.choice(others).split() if others else []
    lengthened = (0.7 if len(words) == 1 else 0.15) if person else 0.15
    if borrowed and rng.random() < lengthened:
        first = rng.random() < (0.2 if person else 0.4)
        words = [borrowed[0], *words] if first else [*words, borrowed[-1]]
    entry = " ".join(words)
    return rng.choice(_DECORATIONS).format(entry) if person and rng.random() < 0.08 else entry


@cache
def _nicknames() -> NickNamer:
    return NickNamer()


def _other_name(name: str, rng: Random) -> str:
    related = _nicknames().canonicals_of(name) | _nicknames().nicknames_of(name)
    return rng.choice(sorted(related)) if related else name


def _respelled(word: str, rng: Random) -> str:
    word = word.lower()
    changes = [
        (word.index(old), len(old), new)
        for pair in _SAME_SOUNDS
        for old, new in (pair, pair[::-1])
        if old in word
    ]
    if changes and rng.random() < 0.6:
        start, length, new = rng.choice(changes)
        return word[:start] + new + word[start + length :]
    place = rng.randrange(1, len(word) + 1)
    return word[:place] + rng.choice("aeinorst") + word[place + rng.randrange(2) :]
