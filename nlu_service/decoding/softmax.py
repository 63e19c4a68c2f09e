"""A softmax for a handful of scores, where NumPy's calls would cost more than the sums."""

import math
from collections.abc import Sequence


def softmax(scores: Sequence[float]) -> list[float]:
    highest = max(scores)
    weights = [math.exp(score - highest) for score in scores]
    total = sum(weights)
    return [weight / total for weight in weights]
