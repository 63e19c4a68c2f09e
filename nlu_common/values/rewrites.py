"""Pairs of a pattern and its replacement, applied in order."""

import re
from collections.abc import Callable
from functools import cached_property

Replacement = str | Callable[[re.Match[str]], str]
Rewrite = tuple[str, Replacement]


class Rewrites:
    def __init__(self, *pairs: Rewrite) -> None:
        self._pairs = pairs

    def apply(self, text: str) -> str:
        for pattern, replacement in self._compiled:
            if pattern.search(text):  # `sub` prepares its replacement even when nothing matches.
                text = pattern.sub(replacement, text)
        return text

    @cached_property
    def _compiled(self) -> list[tuple[re.Pattern[str], Replacement]]:
        return [(re.compile(pattern), replacement) for pattern, replacement in self._pairs]
