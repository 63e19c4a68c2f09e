"""Pairs of a pattern and its replacement, applied in order."""

import re


class Rewrites:
    def __init__(self, *pairs: tuple[str, str]) -> None:
        self._pairs = [(re.compile(pattern), replacement) for pattern, replacement in pairs]

    def apply(self, text: str) -> str:
        for pattern, replacement in self._pairs:
            if pattern.search(text):  # `sub` prepares its replacement even when nothing matches.
                text = pattern.sub(replacement, text)
        return text
