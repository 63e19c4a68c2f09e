"""One intent's tag sequences: their sum, their marginals and the best of them.

A sentence is scored as if an O stood before and after it.
"""

import math

import numpy as np
from numpy.typing import NDArray

from nlu_service.tags import OUTSIDE, Chunk

Floats = NDArray[np.float64]

# Products of this many probabilities stay far inside a double's range.
_RESCALE_EVERY = 6


class Chain:
    """What the lattices of one intent share. Tags are numbered among the intent's own."""

    def __init__(self, transitions: Floats, tag_priors: Floats) -> None:
        self.tags = np.flatnonzero(np.isfinite(tag_priors))
        self.own_tag = {int(tag): own for own, tag in enumerate(self.tags)}
        between = transitions[np.ix_(self.tags, self.tags)]
        self.steps: Floats = between + tag_priors[self.tags]  # [from, to]
        self.exits: Floats = between[:, OUTSIDE]
        self.step_weights = np.exp(self.steps)
        # One product with this advances the forward and the backward pass together.
        self.both_ways = np.kron([[1, 0], [0, 0]], self.step_weights)
        self.both_ways += np.kron([[0, 0], [0, 1]], self.step_weights.T)
        self.both_ends = np.concatenate([self.step_weights[OUTSIDE], np.exp(self.exits)])


class Lattice:
    """The forward-backward pass of one intent over one sentence."""

    def __init__(self, chain: Chain, tag_scores: Floats) -> None:
        self._chain = chain
        self._scores = tag_scores.take(chain.tags, axis=1)  # [word, tag]
        length, size = self._scores.shape
        peaks = self._scores.max(axis=1, keepdims=True)
        weights = np.exp(self._scores - peaks)

        passes = np.concatenate([weights, weights[::-1]], axis=1)  # [step, 2 * tag]
        log_scale = float(peaks.sum())
        reached = chain.both_ends
        for step, row in enumerate(passes, 1):
            row *= reached
            if step % _RESCALE_EVERY == 0 and step < length:
                halves = row.reshape(2, size)
                totals = halves.sum(axis=1, keepdims=True)
                halves /= totals
                log_scale += math.log(totals[0, 0])
            reached = row.dot(chain.both_ways)

        # Both include the word's own weight; each row has a scale of its own.
        self._forward = passes[:, :size]
        self._backward = passes[::-1, size:]
        self._ahead = np.empty_like(weights)  # the weight of all that follows a word's tag
        self._ahead[:-1] = self._backward[1:].dot(chain.step_weights.T)
        self._ahead[-1] = chain.both_ends[size:]
        self._marginals = self._forward * self._ahead
        self.log_total: float = log_scale + math.log(self._marginals[-1].sum())

    def best_path(self) -> tuple[float, list[int]]:
        """The highest score and its tags."""
        path = self._marginals.argmax(axis=1).tolist()
        score = self._score(path)
        # A path that holds more than half of the probability needs no search to be the best.
        if score - self.log_total <= math.log(0.5):
            path = viterbi(self._scores, self._chain.steps, self._chain.exits)
            score = self._score(path)
        return score, self._chain.tags.take(path).tolist()

    def probability(self, chunk: Chunk) -> float:
        """That this slot covers exactly these words, given the intent."""
        first = self._chain.own_tag.get(chunk.tags[0])
        if first is None:
            return 0.0
        marginals = self._marginals[chunk.start]
        probability = float(marginals[first] / marginals.sum())
        tag, inside = first, first + 1
        for word in range(chunk.start + 1, min(chunk.stop + 1, len(self._scores))):
            goes_on = (
                self._chain.step_weights.item(tag, inside)
                * self._backward.item(word, inside)
                / self._ahead.item(word - 1, tag)
            )
            probability *= goes_on if word < chunk.stop else max(1 - goes_on, 0.0)
            tag = inside
        return probability

    def _score(self, path: list[int]) -> float:
        score, previous = self._chain.exits.item(path[-1]), OUTSIDE
        for word, tag in enumerate(path):
            score += self._chain.steps.item(previous, tag) + self._scores.item(word, tag)
            previous = tag
        return score


def viterbi(scores: Floats, steps: Floats, exits: Floats) -> list[int]:
    """The best tags for `scores` [word, tag], `steps` [from, to] and `exits` [tag]."""
    best = scores.copy()  # [word, tag]: the best path that ends there
    best[0] += steps[OUTSIDE]
    for word in range(1, len(best)):
        best[word] += (best[word - 1, :, None] + steps).max(axis=0)
    path = [int((best[-1] + exits).argmax())]
    for row in best[-2::-1]:
        path.append(int((row + steps[:, path[-1]]).argmax()))
    return path[::-1]
