"""The distinct words of a list, and which of them the words of a text may stand for."""

from collections.abc import Container
from typing import NamedTuple

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nlu_common.spans import Kind
from personalization_service.matching import english
from personalization_service.matching.query import Query
from personalization_service.matching.sounds import homophone_key, pronounce
from personalization_service.matching.spelling import is_slip, keys_for


class Likeness(NamedTuple):
    """How a word as said relates to a word as stored. `quality` multiplies the score."""

    quality: float
    kind: Kind | None


EXACT = Likeness(1.0, None)
NICKNAME = Likeness(0.65, "nickname")
SOUND = Likeness(0.6, "sound")
SPELLING = Likeness(0.55, "spelling")


class Reading(NamedTuple):
    """The query's words from `start` to `end` may stand for `term`."""

    start: int
    end: int
    term: str
    likeness: Likeness


class Vocabulary:
    def __init__(self) -> None:
        self.sounds: dict[str, str] = {}
        self._by_sound: dict[str, list[str]] = {}
        self._by_half: dict[str, list[str]] = {}

    def add(self, word: str) -> None:
        if word in self.sounds or not (word.isascii() and word.isalpha()):
            return
        sounds = self.sounds[word] = pronounce(word)
        if len(word) > 2:
            self._by_sound.setdefault(homophone_key(sounds), []).append(word)
        for key in keys_for(word):
            self._by_half.setdefault(key, []).append(word)

    def readings(self, query: Query, terms: Container[str]) -> list[Reading]:
        """Every way in which a stretch of the query stands for one of `terms`."""
        found = [
            Reading(start, end, term, EXACT)
            for term in query.pieces
            if term in terms
            for start, end in query.pieces[term]
            if end - start == 1 or len(term) > 4 or not _all_everyday(query, start, end)
        ]
        for at, word in enumerate(query.words):
            if word.everyday:
                continue
            loose: dict[str, Likeness] = {}
            for probe in word.spelling_probes:
                if probe in self._by_half:
                    for term in _within_one_edit(word.latin, self._by_half[probe]):
                        if is_slip(word.latin, term):
                            loose[term] = SPELLING
            if word.latin.endswith("s") and len(word.latin) > 3 and at + 1 < len(query.words):
                loose[word.latin[:-1]] = SPELLING  # "danas cell", with its apostrophe dropped.
            for term in self._by_sound.get(word.homophone, ()):
                loose[term] = SOUND
            for term in word.nicknames:
                loose[term] = NICKNAME
            found += [
                Reading(at, at + 1, term, likeness)
                for term, likeness in loose.items()
                if term in terms and term != word.folded
            ]
        return found


def _within_one_edit(word: str, words: list[str]) -> list[str]:
    if len(words) < 4:
        return words
    close = process.extract(word, words, scorer=OSA.distance, score_cutoff=1, limit=None)
    return [term for term, _, _ in close]


def _all_everyday(query: Query, start: int, end: int) -> bool:
    """ "Is a" is not Isa."""
    return english.EVERYDAY.issuperset(query.folded[start:end])
