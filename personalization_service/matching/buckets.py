"""Groups values by key, in containers that the garbage collector need not walk."""

import sys
from collections.abc import Iterable
from typing import TypeVar

_Key = TypeVar("_Key")
_Value = TypeVar("_Value")


def bucket(
    pairs: Iterable[tuple[_Key, _Value]], largest: int = sys.maxsize
) -> dict[_Key, tuple[_Value, ...]]:
    """The values of each key, less the keys that have more than `largest`."""
    groups: dict[_Key, tuple[_Value, ...]] = {}
    # Most keys have one value, and never need a list.
    several: dict[_Key, list[_Value]] = {}
    for key, value in pairs:
        if key not in groups:
            groups[key] = (value,)
        elif key in several:
            several[key].append(value)
        else:
            several[key] = [*groups[key], value]
    for key, values in several.items():
        if len(values) > largest:
            del groups[key]
        else:
            groups[key] = tuple(values)
    return groups
