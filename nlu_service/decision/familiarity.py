"""How like the training data a command is: what a model's own probability cannot see."""

import math
from collections.abc import Iterable
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray
from pydantic import BaseModel

from nlu_common.languages.phrasing import Phrasing
from nlu_service.features.featurizer import Features

# A command may have this many times the new words that its intent's examples have among themselves.
_NOVELTY_MARGIN = 1.5
# But most of its words must be known.
_MOST_NEW = 0.49
_FEW_WORDS = 3


class FamiliaritySpec(BaseModel):
    """Words are given by their row of the embedding table, and lists run over the intents."""

    # The words that an intent's examples have outside their slots.
    known_words: list[list[int]]
    # The share of those words that only one example has, and so to expect anew (Good-Turing).
    novelty: list[float]
    # The words that commands begin with.
    verbs: list[int]
    # The mean cosine of an intent's examples to their centroid.
    usual_likeness: list[float]
    # A command whose cosine is further below the usual than this is unfamiliar.
    most_distance: float = 2.0
    # Of the logistic regression from `Evidence.inputs` to the confidence.
    calibration: list[float] = [0.0, 1.0, 0.0, 0.0]


class Evidence(NamedTuple):
    # The model's own, for the intent, slots, roles and boundaries together.
    probability: float
    distance: float
    # The words outside the slots that the intent's examples never had.
    unexplained: list[str]
    # How many of those a true command of this length may well have.
    allowance: int

    def inputs(self) -> list[float]:
        probability = min(max(self.probability, 1e-6), 1 - 1e-4)
        log_odds = math.log(probability / (1 - probability))
        return [1.0, log_odds, 10 * self.distance, math.log1p(len(self.unexplained))]


class Familiarity:
    def __init__(
        self, spec: FamiliaritySpec, centroids: NDArray[np.float32], phrasing: Phrasing
    ) -> None:
        self.spec = spec
        self.verbs = frozenset(spec.verbs)
        self._known = [frozenset(rows) for rows in spec.known_words]
        self._centroids, self._mean = centroids[:-1], centroids[-1]
        self._phrasing = phrasing

    def evidence(
        self,
        intent: int,
        probability: float,
        features: Features,
        outside: Iterable[int],
        sentence: NDArray[np.float32],
        any_words: bool,
    ) -> Evidence:
        """`outside` numbers the words that are in no slot. `any_words` explains them all."""
        spec, known, rows = self.spec, self._known[intent], features.rows
        counted = telling_words(features, outside, self._phrasing)
        new = [features.spellings[n] for n in counted if rows.item(n, 0) not in known]
        distance = 0.0
        # A few known words with their slots differ from most examples only by being few.
        if new or len(counted) > _FEW_WORDS:
            centred = sentence - self._mean
            length = math.sqrt(centred.dot(centred)) or 1.0
            likeness = float(centred.dot(self._centroids[intent])) / length
            distance = spec.usual_likeness[intent] - likeness
        allowance = int(min(_NOVELTY_MARGIN * spec.novelty[intent], _MOST_NEW) * len(counted))
        return Evidence(probability, distance, [] if any_words else new, allowance)

    def confidence(self, evidence: Evidence) -> float:
        log_odds = sum(map(float.__mul__, self.spec.calibration, evidence.inputs()))
        return 1 / (1 + math.exp(-log_odds))


def telling_words(features: Features, numbers: Iterable[int], phrasing: Phrasing) -> list[int]:
    """Those of these words that could bear on what a command means."""
    spellings, harmless = features.spellings, phrasing.harmless_words
    return [n for n in numbers if spellings[n] not in harmless and spellings[n][0].isalnum()]
