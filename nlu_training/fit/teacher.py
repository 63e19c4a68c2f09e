"""MiniLM's sense of each sentence, which the CNN learns to reproduce beside its own task."""

from collections.abc import Sequence

import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from nlu_common.languages import Language
from nlu_common.text.words import spoken_words
from nlu_service.features.pieces import pieces_of
from nlu_service.features.word_features import normalized
from nlu_training.model.pretrained import Pretrained
from nlu_training.model.transformer import MiniLMEncoder

_BATCH = 32


class Teacher:
    """Reads each sentence once, so that distilling costs little more than training alone."""

    def __init__(self, language: Language, pretrained: Pretrained, device: torch.device) -> None:
        self._language, self._tokenizer = language, pretrained.tokenizer
        self._encoder = MiniLMEncoder(pretrained, dropout=0).eval().to(device)
        self._pieces = pretrained.pieces.to(device)
        self._meanings: dict[str, Tensor] = {}

    def meanings(self, texts: Sequence[str]) -> list[Tensor]:
        new = {
            text: self._rows(text) for text in dict.fromkeys(texts) if text not in self._meanings
        }
        by_length = sorted(new, key=lambda text: len(new[text]))
        for first in range(0, len(by_length), _BATCH):
            some = by_length[first : first + _BATCH]
            pieces = pad_sequence([self._pieces[new[text]] for text in some], batch_first=True)
            self._meanings.update(zip(some, self._encoder.meanings(pieces), strict=True))
        return [self._meanings[text] for text in texts]

    def _rows(self, text: str) -> list[int]:
        words = spoken_words(text, self._language)
        spellings = [normalized(word.text) for word in words]
        return [piece.row for piece in pieces_of(words, spellings, self._tokenizer)]
