"""Reads the words of a value into a typed phrase."""

from dataclasses import dataclass, field

from nlu_common.values.numbers import Numbers


@dataclass(frozen=True, eq=False)
class ValueReader:
    numbers: Numbers = field(default_factory=Numbers)
