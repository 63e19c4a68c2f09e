"""Adjustments to a trained network's scores, chosen on the development split."""

import copy
from collections.abc import Sequence
from typing import NamedTuple

import torch

from nlu_service.decoding.tags import OUTSIDE
from nlu_training.fit.batches import Labelled
from nlu_training.fit.development import score, scored_batches
from nlu_training.fit.losses import joint_loss
from nlu_training.model.network import Network

_TEMPERATURES = (0.7, 0.85, 1.0, 1.15, 1.3, 1.5, 1.7, 2.0, 2.4, 2.8)
_OUTSIDE_BIASES = (0.0, 0.25, 0.5, 0.75)
# On fewer rows, the best of those would be chance.
_ROWS_FOR_BIAS = 1_000
# Fewer rows than this may well all be right, which is no ground for more confidence.
_ROWS_FOR_SHARPENING = 50


class Calibration(NamedTuple):
    # Dividing every score of the TriCRF by it calibrates the confidences and changes no frame.
    temperature: float = 1.0
    # Added to the score of O. A model that was trained under noise finds too many slots.
    outside_bias: float = 0.0

    def applied_to(self, network: Network) -> Network:
        """A copy on the CPU."""
        network = copy.deepcopy(network).cpu().eval().requires_grad_(False)
        network.tag_head.bias[OUTSIDE] += self.outside_bias
        for part in network.tag_head, network.intent_head, network.answer_head, network.crf:
            for weight in part.parameters():
                weight.div_(self.temperature)
        return network


def best_outside_bias(network: Network, rows: Sequence[Labelled]) -> float:
    def slot_f1(bias: float) -> float:
        return score(Calibration(outside_bias=bias).applied_to(network), rows).slot_f1

    return max(_OUTSIDE_BIASES, key=slot_f1) if len(rows) >= _ROWS_FOR_BIAS else 0.0


def best_temperature(network: Network, rows: Sequence[Labelled]) -> float:
    scored = list(scored_batches(network, rows))

    @torch.no_grad()
    def loss(temperature: float) -> float:
        crf = copy.deepcopy(network.crf)
        for weight in crf.parameters():
            weight.div_(temperature)
        return sum(
            float(joint_loss(crf, out.tags / temperature, out.intents / temperature, batch).sum())
            for _, batch, out in scored
        )

    allowed = [each for each in _TEMPERATURES if each >= 1 or len(rows) >= _ROWS_FOR_SHARPENING]
    return min(allowed, key=loss)
