"""Groups values by key, in containers that the garbage collector need not walk."""

import sys
from collections import defaultdict
from collections.abc import Iterable
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def bucket(
    pairs: Iterable[tuple[_Key, _Value]], largest: int = sys.maxsize
) -> dict[_Key, tuple[_Value, ...]]:
    """The values of each key, less the keys that have more than `largest`."""
    groups: defaultdict[_Key, list[_Value]] = defaultdict(list)
    for key, value in pairs:
        groups[key].append(value)
    return {key: tuple(values) for key, values in groups.items() if len(values) <= largest}
