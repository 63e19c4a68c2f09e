"""MiniLM's sense of each sentence, which the CNN learns to reproduce beside its own task."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn import functional

from nlu_service.features.featurizer import Featurizer, padded
from nlu_service.model.network import passes
from nlu_training.fit.devices import fast_arithmetic
from nlu_training.model.pretrained import Pretrained
from nlu_training.model.transformer import MiniLMEncoder


class Teacher:
    """Reads each sentence once, so that distilling costs little more than training alone."""

    def __init__(
        self, featurizer: Featurizer, pretrained: Pretrained, device: torch.device
    ) -> None:
        self._featurizer = featurizer
        self._device = device
        self._encoder = MiniLMEncoder(pretrained, dropout=0).eval().to(device)
        self._pieces = pretrained.pieces.to(device)
        self._meanings: dict[str, Tensor] = {}

    @torch.no_grad()
    def meanings(self, texts: Sequence[str]) -> list[Tensor]:
        layout = self._featurizer.word_features
        new = [text for text in dict.fromkeys(texts) if text not in self._meanings]
        features = [self._featurizer.lexical(text) for text in new]
        with fast_arithmetic(self._device):
            for numbers in passes(features):
                inputs = padded([features[number] for number in numbers])
                rows, mask = (
                    torch.tensor(inputs[key], device=self._device) for key in ("rows", "mask")
                )
                pieces = (rows[..., layout.learned_columns :] - layout.learned_rows).clamp(min=0)
                _, found = self._encoder(functional.embedding(pieces, self._pieces).mean(2), mask)
                self._meanings.update(zip((new[n] for n in numbers), found.float(), strict=True))
        return [self._meanings[text] for text in texts]
