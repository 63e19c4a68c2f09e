"""Ranks sentences by uncertainty, weighted by density, with a penalty for repeating a pick."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray

from nlu_common.languages import Language
from nlu_common.text.words import spoken_words
from nlu_training.data.examples import Example
from nlu_training.evaluation.scoring import Prediction

# Reasons that show a gap in the training data, which the confidence may not.
_GAPS = frozenset(["unexplained_words", "unfamiliar"])
_UNCERTAINTY_OF_A_GAP = 0.3
# Sure sentences are still ranked, by how typical and new they are.
_LEAST_UNCERTAINTY = 1e-3
# A low power, so that density sinks noise without lifting only the commonest request.
_DENSITY_POWER = 0.25
# Each pick of an intent makes the next of that intent worth this much.
_SAME_INTENT = 0.9


@dataclass(frozen=True, slots=True)
class Guess:
    text: str
    prediction: Prediction
    # How often the sentence occurs.
    count: int = 1

    def example(self) -> Example:
        return Example(self.text, self.prediction.intent, self.prediction.mentions)


def ranked(guesses: Sequence[Guess], count: int, language: Language) -> list[Guess]:
    """The `count` most worth labelling, the best first."""
    if not guesses:
        return []
    vectors = _Vectors([_terms(guess, language) for guess in guesses])
    occurrences = np.array([guess.count for guess in guesses], dtype=np.float64)
    worth = np.array([_uncertainty(guess.prediction) for guess in guesses])
    worth *= (vectors.densities(occurrences) + 1e-6) ** _DENSITY_POWER
    _, intents = np.unique([guess.prediction.intent for guess in guesses], return_inverse=True)
    # The cosine to the nearest pick.
    nearest = np.zeros(len(guesses))
    picks = []
    for _ in range(min(count, len(guesses))):
        best = int(np.argmax(worth * (1 - nearest)))
        picks.append(guesses[best])
        np.maximum(nearest, np.minimum(vectors.cosines(best), 0.999), out=nearest)
        worth[intents == intents[best]] *= _SAME_INTENT
        worth[best] = -1
    return picks


def _uncertainty(prediction: Prediction) -> float:
    least = _LEAST_UNCERTAINTY if _GAPS.isdisjoint(prediction.reasons) else _UNCERTAINTY_OF_A_GAP
    return max(1 - prediction.frame_confidence, least)


def _terms(guess: Guess, language: Language) -> set[str]:
    """Words, and pairs of them with the slots blanked: "call Ann" is much like "call Bo"."""
    example = guess.example()
    wording = example.with_values([mention.slot for mention in example.mentions]).text
    words = [word.text.lower() for word in spoken_words(guess.text, language)]
    pairs = pairwise(["", *(word.text.lower() for word in spoken_words(wording, language)), ""])
    return {*words, *map(" ".join, pairs)}


class _Vectors:
    """Sparse TF-IDF vectors of length 1, filed by their terms."""

    def __init__(self, sentences: Sequence[set[str]]) -> None:
        counts = Counter(term for terms in sentences for term in terms)
        weights = {term: math.log(1 + len(sentences) / count) for term, count in counts.items()}
        lengths = [math.hypot(*(weights[term] for term in sorted(terms))) for terms in sentences]
        holders = defaultdict(list)
        for number, terms in enumerate(sentences):
            for term in sorted(terms):
                # A term of one sentence adds to no cosine with another.
                if counts[term] > 1:
                    holders[term].append(number)
        self._sentences, self._weights, self._lengths = sentences, weights, np.array(lengths)
        self._holders = {term: np.array(numbers) for term, numbers in holders.items()}

    def cosines(self, number: int) -> NDArray[np.float64]:
        products = np.zeros(len(self._sentences))
        for term in sorted(self._sentences[number] & self._holders.keys()):
            products[self._holders[term]] += self._weights[term] ** 2
        products /= self._lengths * self._lengths[number]
        return products

    def densities(self, occurrences: NDArray[np.float64]) -> NDArray[np.float64]:
        """Each sentence's summed cosine to all the others, its own repeats included."""
        sums = occurrences - 1
        for term, holders in self._holders.items():
            entries = self._weights[term] / self._lengths[holders]
            weighted = entries * occurrences[holders]
            sums[holders] += entries * (weighted.sum() - weighted)
        return sums
