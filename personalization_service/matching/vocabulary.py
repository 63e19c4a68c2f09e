"""The distinct words of a list, and which of them the words of a text may stand for."""

from collections.abc import Iterable, Mapping

from rapidfuzz import process
from rapidfuzz.distance import OSA

from personalization_service.matching import english
from personalization_service.matching.buckets import bucket
from personalization_service.matching.likeness import (
    EXACT,
    KINSHIP,
    NICKNAME,
    SOUND,
    SPELLING,
    Likeness,
    Reading,
)
from personalization_service.matching.query import Heard, Query
from personalization_service.matching.scripts import consonant_key, unvowelled_keys
from personalization_service.matching.sounds import homophone_key
from personalization_service.matching.spelling import SHORTEST_PART, is_slip, keys_for

# A key that more words share than this tells them apart too poorly to match by.
_MAX_SOUNDALIKES = 12
_MAX_SAME_HALF = 200


class Vocabulary:
    def __init__(
        self, sounds: Mapping[str, str], native_words: Iterable[str], one_word_names: Iterable[str]
    ) -> None:
        """`sounds` has the pronunciation of each word in Latin letters."""
        self._by_sound = bucket(
            ((homophone_key(sound), word) for word, sound in sounds.items() if len(word) > 2),
            _MAX_SOUNDALIKES,
        )
        self._one_word_names = dict.fromkeys(one_word_names)
        spelled = (
            word for word in sounds if len(word) >= SHORTEST_PART or word in self._one_word_names
        )
        self._by_half = bucket(
            ((key, word) for word in spelled for key in keys_for(word)), _MAX_SAME_HALF
        )
        self._by_consonants = bucket(
            ((key, word) for word in native_words for key in unvowelled_keys(word)),
            _MAX_SOUNDALIKES,
        )
        self.key_count = len(self._by_sound) + len(self._by_half) + len(self._by_consonants)

    def readings(self, query: Query, terms: Mapping[str, object]) -> list[Reading]:
        """Every way in which a stretch of the query stands for one of `terms`, exact ones first."""
        found = [
            Reading(start, end, term, EXACT)
            for term in filter(terms.__contains__, query.pieces)
            for start, end in query.pieces[term]
            # "Is a" is not Isa.
            if end - start == 1
            or len(term) > 3
            or not english.EVERYDAY.issuperset(query.folded[start:end])
        ]
        found += [
            Reading(start, end, term, SOUND)
            for start, end, term in query.romanized
            if term in terms
        ]
        last = len(query.words) - 1
        for at, word in enumerate(query.words):
            if not word.everyday:
                for term, likeness in self._resembling(word, at < last).items():
                    if term in terms and term != word.folded:
                        found.append(Reading(at, at + 1, term, likeness))
        return found

    def _resembling(self, word: Heard, may_own: bool) -> dict[str, Likeness]:
        if word.folded in english.KIN:
            return dict.fromkeys(english.KIN[word.folded], KINSHIP)
        loose: dict[str, Likeness] = {}
        for same_half in filter(None, map(self._by_half.get, word.spelling_probes)):
            for term in _within_one_edit(word.latin, same_half):
                if is_slip(word.latin, term, is_whole_name=term in self._one_word_names):
                    loose[term] = SPELLING
        if may_own and word.latin.endswith("s") and len(word.latin) > 3:
            loose[word.latin[:-1]] = SPELLING  # "danas cell", with its apostrophe dropped.
        for term in word.nicknames:
            loose[term] = NICKNAME
        for term in self._by_sound.get(word.homophone, ()):
            loose[term] = SOUND
        if self._by_consonants and word.folded.isascii():
            for term in self._by_consonants.get(consonant_key(word.latin), ()):
                loose[term] = SOUND
        return loose


def _within_one_edit(word: str, words: tuple[str, ...]) -> list[str]:
    if len(words) < 12:  # `extract` is slow to start.
        return [other for other in words if OSA.distance(word, other) == 1]
    close = process.extract(word, words, scorer=OSA.distance, score_cutoff=1, limit=None)
    return [other for other, _, _ in close]
