"""Runs a bundle's network in ONNX Runtime."""

from collections.abc import Iterator, Sequence

import numpy as np
import onnxruntime
from numpy.typing import NDArray

from nlu_service.features.featurizer import Features, padded

Scores = tuple[NDArray[np.float32], NDArray[np.float32]]  # [word, tag] and [intent]

_OUTPUTS = ["tag_scores", "intent_scores"]
# A pass is split to bound its memory, and where padding would cost more than starting another.
_MOST_WORDS = 1024
_MOST_PADDING = 32


class Network:
    def __init__(self, graph: bytes) -> None:
        options = onnxruntime.SessionOptions()
        # A sentence is too small to share among threads; workers scale instead.
        options.intra_op_num_threads = options.inter_op_num_threads = 1
        self._session = onnxruntime.InferenceSession(
            graph,
            options,
            ["CPUExecutionProvider"],
            # The fused kernel is several times slower than the two that it replaces.
            disabled_optimizers=["SkipLayerNormFusion"],
        )

    def score(self, batch: Sequence[Features]) -> list[Scores]:
        if len(batch) == 1:
            tags, intents = self._session.run(_OUTPUTS, padded(batch))
            return [(tags[0], intents[0])]
        scores: dict[int, Scores] = {}
        for numbers in passes(batch):
            inputs = padded([batch[number] for number in numbers])
            tags, intents = self._session.run(_OUTPUTS, inputs)
            for row, number in enumerate(numbers):
                scores[number] = tags[row, : len(batch[number].rows)], intents[row]
        return [scores[number] for number in range(len(batch))]


def passes(batch: Sequence[Features]) -> Iterator[list[int]]:
    """The sentences' numbers, longest first, in groups that are worth one pass."""
    group: list[int] = []
    longest = padding = 0
    for number in sorted(range(len(batch)), key=lambda number: -len(batch[number].rows)):
        length = len(batch[number].rows)
        padding += longest - length
        if not group or padding > _MOST_PADDING or longest * len(group) > _MOST_WORDS:
            if group:
                yield group
            group, longest, padding = [], length, 0
        group.append(number)
    if group:
        yield group
