"""Finds whole names that a recognizer wrote as other words: "Clarishmit" for Clara Schmidt."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence

from rapidfuzz import process
from rapidfuzz.distance import Indel

from personalization_service.matching.buckets import bucket
from personalization_service.matching.query import MAX_MISHEARD_WORDS, Query
from personalization_service.matching.sounds import blur

# (names in the list, consonants in a key, least similarity). The more names there are, the likelier
# one resembles the text by chance.
_STRICTNESS = ((2_000, 3, 0.84), (15_000, 4, 0.87), (float("inf"), 5, 0.9))
_ONE_WORD_SIMILARITY = 0.92
_MAX_SAME_KEY = 60
# In letters of a spelling by feature, where a syllable has five to eight.
_SHORTEST_NAME = 14
_SHORTEST_DIFFERENCE = 9
_FINAL_VOWEL = re.compile("V[ao]$")


class Mishearings:
    def __init__(
        self, names: Iterable[tuple[int, Sequence[str]]], count: int, sounds: Mapping[str, str]
    ) -> None:
        """`names` are `count` numbered lists of words, and `sounds` pronounces those words."""
        _, self._key_length, self._least = next(row for row in _STRICTNESS if count <= row[0])
        blurred = {word: blur(sound) for word, sound in sounds.items()}
        self._words: dict[str, tuple[str, ...]] = {}
        owners, keys = [], []
        for number, words in names:
            if len(words) <= MAX_MISHEARD_WORDS and all(word in blurred for word in words):
                features, consonants = zip(*(blurred[word] for word in words), strict=True)
                whole = "".join(features)
                if len(whole) < _SHORTEST_NAME:
                    continue
                owners.append((whole, number))
                if whole not in self._words:
                    self._words[whole] = features
                    keys += [(key, whole) for key in self._keys("".join(consonants))]
        self._numbers = bucket(owners)
        self._by_key = bucket(keys, _MAX_SAME_KEY)
        self.key_count = 2 * len(self._words) + len(self._by_key)

    def _keys(self, consonants: str) -> tuple[str, str]:
        """A recognizer seldom gets both ends of a name wrong."""
        return consonants[: self._key_length] + "<", ">" + consonants[-self._key_length :]

    def find(self, query: Query) -> Iterator[tuple[int, int, tuple[int, ...], float]]:
        """(start, end, numbers of the names, similarity) for each stretch that sounds like some."""
        for start, end, features, consonants in query.blurred:
            head, tail = self._keys(consonants)
            names = self._by_key.get(head, ()) + self._by_key.get(tail, ())
            if not names:
                continue
            for name, similarity, _ in process.extract(
                features, names, scorer=Indel.normalized_similarity, score_cutoff=self._least
            ):
                said = [word.features for word in query.words[start:end]]
                if self._is_credible(said, list(self._words[name]), similarity):
                    yield start, end, self._numbers[name], similarity

    def _is_credible(self, said: list[str], stored: list[str], similarity: float) -> bool:
        if len(stored) == 1:
            # One word for another is a lookalike (Telegraph, Telegram), not a mishearing.
            return len(said) > 1 and similarity >= _ONE_WORD_SIMILARITY and stored[0] not in said
        if len(said) == 1 and similarity < self._least + 0.04:
            return False  # A lone word is more often a name of its own: Simon, Si-woo Lim.
        if said[0] != stored[0] and said[-1] != stored[-1]:
            return True
        # Many people share a given name or a surname, so the rest must sound alike by itself.
        for edge in (0, -1):
            while said and stored and said[edge] == stored[edge]:
                del said[edge], stored[edge]
        shorter, longer = sorted(("".join(said), "".join(stored)), key=len)
        if shorter == longer:
            return True
        if len(shorter) < _SHORTEST_DIFFERENCE:
            return False  # Tim Cook is not Tom Cook.
        if longer.startswith(_FINAL_VOWEL.sub("", shorter)):
            return False  # Nor is Eva Martinez Eva Martin, or Maria Lopez Mario Lopez.
        # One syllable is soon another name: Sam Jones, Sam James.
        margin = 0.02 if len(longer) < _SHORTEST_NAME else -0.04
        return Indel.normalized_similarity(shorter, longer) >= self._least + margin
