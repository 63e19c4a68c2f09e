"""Finds words that are one slip apart, without a scan.

One edit leaves a word's head or its tail whole, so each word is filed under both.
"""

from rapidfuzz.distance import OSA

_SHORTEST = 5
_LONGEST = 30


def keys_for(word: str) -> tuple[str, ...]:
    """Where a stored word is filed."""
    return _halves(word, len(word))


def probes_for(word: str) -> tuple[str, ...]:
    """Where the words within one edit of `word` are filed."""
    size = len(word)
    return (*_halves(word, size - 1), *_halves(word, size), *_halves(word, size + 1))


def _halves(word: str, size: int) -> tuple[str, ...]:
    if not _SHORTEST <= size <= _LONGEST:
        return ()
    # The middle letter is in neither, so that no swap of two letters can touch both.
    head = size // 2
    return f"{word[:head]}<{size}", f"{size}>{word[head + 1 - size :]}"


def is_slip(said: str, stored: str) -> bool:
    """Whether `said` is more likely a misspelling of `stored` than another word.

    Short words have many neighbours (Slack, Stack), and names differ by their first or last letter
    (Notion, Motion; Julian, Juliana), so such edits need a longer word.
    """
    if OSA.distance(said, stored, score_cutoff=1) > 1:
        return False
    if len(said) == len(stored) and sorted(said) == sorted(stored):
        return True
    needed = 7 if len(said) == len(stored) else 6
    if said[0] != stored[0] or said[-1] != stored[-1]:
        needed += 2
    return len(stored) >= needed
