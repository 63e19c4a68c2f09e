"""Fits the intent head alone before fine-tuning (Kumar et al., 2022).

The gradients of a random head would distort what a pretrained encoder knows.
"""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from nlu_training.fit.batches import Labelled
from nlu_training.fit.development import sentence_vectors
from nlu_training.fit.regression import minimized
from nlu_training.model.network import Network

# On sentence vectors of length one.
_RIDGE = 1 / 60


def fit_intent_head(network: Network, rows: Sequence[Labelled]) -> None:
    sentences, intents = sentence_vectors(network, rows)
    mean, length = sentences.mean(dim=0), sentences.norm(dim=1).mean()
    inputs = (sentences - mean) / length

    def loss(weights: Tensor) -> Tensor:
        errors = functional.cross_entropy(inputs @ weights.T, intents, reduction="sum")
        return errors + _RIDGE * weights.square().sum()

    head = network.intent_head
    weights = minimized(loss, torch.zeros(head.weight.shape)) / length
    head.load_state_dict({"weight": weights, "bias": -weights @ mean})
