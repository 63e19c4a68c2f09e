"""Exact decoding of the TriCRF, without visiting the intents that cannot matter."""

import math
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from nlu_service.lattice import Chain, Floats, Lattice
from nlu_service.tags import OUTSIDE, Chunk, chunks_of

# The intents that are left out move no confidence by more than this.
TOLERANCE = 0.01


@dataclass(slots=True)
class Reading:
    """An intent with its best tags. The confidences are marginals over all readings."""

    intent: int
    confidence: float
    score: float
    chunks: list[tuple[Chunk, float]]


class Decoder:
    """`transitions` is t [from, to] and `tag_priors` is g [intent, tag]; -inf forbids."""

    def __init__(self, transitions: NDArray[Any], tag_priors: NDArray[Any]) -> None:
        transitions, tag_priors = transitions.astype(float), tag_priors.astype(float)
        self._chains = [Chain(transitions, priors) for priors in tag_priors]
        ceilings = _transition_ceilings(transitions)
        self._tag_ceilings = np.exp(tag_priors + ceilings).T.copy()  # [tag, intent]
        self._edge_ceiling = float(ceilings[OUTSIDE])

    def decode(
        self,
        tag_scores: NDArray[Any],
        intent_scores: NDArray[Any],
        count: int = 1,
        tolerance: float = TOLERANCE,
    ) -> list[Reading]:
        """The `count` intents with the highest-scoring frames, best first."""
        tag_scores = tag_scores.astype(float)  # [word, tag]
        bounds = self._bounds(tag_scores) + intent_scores
        order = (-bounds).argsort()
        bounds = bounds.take(order)
        # From each rank on, the most that those intents can add to the partition function.
        remaining = np.logaddexp.accumulate(bounds[::-1])[::-1]
        log_tolerance = math.log(tolerance) if tolerance else -math.inf

        weighed: dict[int, tuple[float, Lattice]] = {}
        best: list[tuple[float, int, list[int]]] = []
        log_partition = to_beat = -math.inf
        for rank, intent in enumerate(order.tolist()):
            if bounds[rank] <= to_beat and remaining[rank] <= log_partition + log_tolerance:
                break
            lattice = Lattice(self._chains[intent], tag_scores)
            intent_score = intent_scores.item(intent)
            log_total = lattice.log_total + intent_score
            weighed[intent] = log_total, lattice
            log_partition = float(np.logaddexp(log_partition, log_total))
            if log_total > to_beat:
                score, tags = lattice.best_path()
                best = sorted([*best, (score + intent_score, intent, tags)], reverse=True)[:count]
                if len(best) == count:
                    to_beat = best[-1][0]

        shares = {
            intent: (math.exp(log_total - log_partition), lattice)
            for intent, (log_total, lattice) in weighed.items()
        }
        return [
            Reading(
                intent,
                shares[intent][0],
                score,
                [
                    (chunk, sum(share * each.probability(chunk) for share, each in shares.values()))
                    for chunk in chunks_of(tags)
                ],
            )
            for score, intent, tags in best
        ]

    def _bounds(self, tag_scores: Floats) -> Floats:
        """For each intent, a ceiling on the log of its summed paths, and so on its best one.

        With each transition replaced by its ceiling, the words are independent.
        """
        by_word = np.log(np.exp(tag_scores).dot(self._tag_ceilings))  # [word, intent]
        bounds: Floats = by_word.sum(axis=0) + self._edge_ceiling
        return bounds


def _transition_ceilings(transitions: Floats) -> Floats:
    """leave[y] + enter[y], where t[x, y] <= leave[x] + enter[y], tightly on the usual steps."""
    usual = transitions.diagonal()
    # Any start gives a true bound. This one is tight for O to O and within a slot.
    enter = np.where(np.isfinite(transitions[OUTSIDE]), transitions.max(axis=0), usual)
    enter[OUTSIDE] = usual[OUTSIDE]
    leave = (transitions - enter).max(axis=1)
    enter = (transitions - leave[:, None]).max(axis=0)
    ceilings: Floats = leave + enter
    return ceilings
