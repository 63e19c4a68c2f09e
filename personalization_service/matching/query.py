"""A text, prepared once for matching against any number of lists."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from nlu_common.text.folding import fold
from nlu_common.text.words import split_words
from personalization_service.matching import english
from personalization_service.matching.numbers import NUMBER_WORDS, respell_numbers
from personalization_service.matching.pet_names import other_names
from personalization_service.matching.scripts import is_syllabic, romanize
from personalization_service.matching.sounds import blur, homophone_key, pronounce
from personalization_service.matching.spelling import probes_for

# The most words that a recognizer makes of one: "too good to go" for TooGoodToGo.
_MAX_JOINED = 5
# The same for a script without spaces, where each character is a word.
MAX_JOINED_CHARACTERS = 12
MAX_MISHEARD_WORDS = 4
_MAX_CACHED_LENGTH = 40


class Heard(NamedTuple):
    """What a word of the text may stand for, whoever's list it is looked up in."""

    folded: str
    latin: str
    features: str
    consonants: str
    homophone: str
    spelling_probes: tuple[str, ...]
    nicknames: frozenset[str]
    # Too common, or too slight, to stand for any word but itself.
    everyday: bool


def _hear(word: str) -> Heard:
    folded = fold(word)
    latin = romanize(folded)
    sounds = pronounce(latin)
    is_character = not folded.isascii() and (len(folded) == 1 or is_syllabic(folded))
    everyday = is_character or folded in english.EVERYDAY or not latin.isalpha()
    return Heard(
        folded,
        latin,
        *blur(sounds),
        "" if everyday else homophone_key(sounds),
        () if everyday else probes_for(latin),
        frozenset() if everyday else other_names(folded),
        everyday,
    )


_hear_cached = lru_cache(maxsize=20_000)(_hear)


class Query:
    """The words of a text, less punctuation and emoji. Positions count these words."""

    __slots__ = ("blurred", "folded", "offsets", "pieces", "romanized", "text", "words")

    def __init__(self, text: str) -> None:
        self.text = text
        self.words: list[Heard] = []
        self.offsets: list[tuple[int, int]] = []
        for word, start, end in split_words(text):
            heard = _hear_cached(word) if end - start <= _MAX_CACHED_LENGTH else _hear(word)
            if heard.folded:
                self.words.append(heard)
                self.offsets.append((start, end))
        self.folded = [word.folded for word in self.words]
        # For each spelling that a word or a run of words has, the (start, end) of those runs.
        self.pieces: dict[str, list[tuple[int, int]]] = {}
        self._add_pieces([(at, at + 1, word) for at, word in enumerate(self.folded)])
        if not NUMBER_WORDS.isdisjoint(self.folded):
            self._add_pieces(list(respell_numbers(self.folded)))
        for at, word in enumerate(self.folded):
            for spelling in english.ABBREVIATIONS.get(word, ()):
                self.pieces.setdefault(spelling, []).append((at, at + 1))
        # (start, end, Latin letters) of each run of two or three Chinese characters or kana.
        self.romanized = [] if text.isascii() else list(self._romanize_runs())
        # (start, end, features, consonants) of each run of words that could be a misheard name.
        self.blurred: list[tuple[int, int, str, str]] = []
        for start, first in enumerate(self.words):
            if not first.everyday:
                self._add_blurred(start)

    def _romanize_runs(self) -> Iterator[tuple[int, int, str]]:
        for length in (2, 3):
            for start in range(len(self.words) - length + 1):
                run = self.words[start : start + length]
                if all(word.everyday and not word.folded.isascii() for word in run):
                    yield start, start + length, "".join(word.latin for word in run)

    def _add_blurred(self, start: int) -> None:
        features = consonants = ""
        for end, word in enumerate(self.words[start : start + MAX_MISHEARD_WORDS], start + 1):
            if not (word.folded.isascii() and word.folded.isalpha()):
                break
            features += word.features
            consonants += word.consonants
            if not word.everyday:
                self.blurred.append((start, end, features, consonants))

    def _add_pieces(self, units: list[tuple[int, int, str]]) -> None:
        pieces = self.pieces
        for first, (start, _, opening) in enumerate(units):
            joined = ""
            most = _MAX_JOINED if opening.isascii() else MAX_JOINED_CHARACTERS
            for _, end, spelling in units[first : first + most]:
                joined += spelling
                if joined in pieces:
                    pieces[joined].append((start, end))
                else:
                    pieces[joined] = [(start, end)]
