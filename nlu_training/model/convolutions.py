"""The convolutional networks. Each takes [batch, word, width] and a mask [batch, word, 1]."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from nlu_training.model.dropout import Dropout


def windows(vectors: Tensor, offsets: range) -> Tensor:
    """Each word beside its neighbours, so that a convolution is one matrix product."""
    reach = offsets[-1]
    padded = functional.pad(vectors, (0, 0, reach, reach))
    return torch.cat(
        [padded[:, reach + step : step - reach or None] if step else vectors for step in offsets], 2
    )


class PaperEncoder(nn.Module):
    """Xu and Sarikaya (2013): one window of five words, and a sum for the intent."""

    input_width = 30
    width = sentence_width = 110

    def __init__(self, dropout: float) -> None:
        super().__init__()
        self.convolution = nn.Linear(5 * self.input_width, self.width)
        self.dropout = Dropout(dropout)

    def forward(self, vectors: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        hidden = self.convolution(windows(vectors * mask, range(-2, 3))).relu()
        hidden = self.dropout(hidden)
        return hidden, (hidden * mask).sum(dim=1)


class DilatedEncoder(nn.Module):
    """Residual dilated convolutions, each also fed the mean of the sentence."""

    input_width = width = 192
    sentence_width = 2 * width

    def __init__(self, dropout: float) -> None:
        super().__init__()
        self.dropout = Dropout(dropout)
        self.blocks = nn.ModuleList(_Block(self.width, step, dropout) for step in (1, 2, 4, 1))
        self.norm = nn.LayerNorm(self.width)

    def forward(self, vectors: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        averaging = _averaging(mask)
        hidden = self.dropout(vectors.float())
        for block in self.blocks:
            hidden = block(hidden, mask, averaging)
        hidden = self.norm(hidden)
        peaks = (hidden + (mask - 1) * 100).max(dim=1).values
        sentence = torch.cat([(averaging @ hidden).squeeze(1), peaks], dim=1)
        return self.dropout(hidden), self.dropout(sentence)


class SlotConvolutions(nn.Module):
    """What to add to a transformer's word vectors for tagging.

    One that was pretrained on the meaning of sentences blurs which word stands where, and is slow
    to learn flags. So these also read its input, and the flags.
    """

    _width, _dropout = 192, 0.2

    def __init__(self, word_width: int, flag_count: int) -> None:
        super().__init__()
        self.words = nn.Linear(word_width, self._width)
        self.inputs = nn.Linear(word_width, self._width, bias=False)
        self.flags = nn.Linear(flag_count, self._width, bias=False)
        nn.init.normal_(self.flags.weight, std=0.2)
        self.dropout = Dropout(self._dropout)
        self.blocks = nn.ModuleList(_Block(self._width, step, self._dropout) for step in (1, 2))
        self.norm = nn.LayerNorm(self._width)
        self.change = nn.Linear(self._width, word_width, bias=False)
        # Training starts from the transformer's own vectors.
        nn.init.zeros_(self.change.weight)

    def forward(self, words: Tensor, inputs: Tensor, flags: Tensor, mask: Tensor) -> Tensor:
        inputs = functional.layer_norm(inputs, inputs.shape[2:])
        hidden = self.dropout((self.words(words) + self.inputs(inputs) + self.flags(flags)).float())
        averaging = _averaging(mask)
        for block in self.blocks:
            hidden = block(hidden, mask, averaging)
        change: Tensor = self.change(self.dropout(self.norm(hidden)))
        return change


def _averaging(mask: Tensor) -> Tensor:
    """[batch, 1, word]"""
    return (mask / mask.sum(dim=1, keepdim=True)).transpose(1, 2)


class _Block(nn.Module):
    def __init__(self, width: int, dilation: int, dropout: float) -> None:
        super().__init__()
        self._offsets = range(-dilation, dilation + 1, dilation)
        self.norm = nn.LayerNorm(width)
        self.convolution = nn.Linear(3 * width, width, bias=False)
        # The norm's bias serves for both, and each operation less is time saved in a parse.
        self.sentence = nn.Linear(width, width, bias=False)
        self.dropout = Dropout(dropout)

    def forward(self, hidden: Tensor, mask: Tensor, averaging: Tensor) -> Tensor:
        normed = self.norm(hidden) * mask
        change = self.convolution(windows(normed, self._offsets))
        change = change + self.sentence(averaging @ normed)
        updated: Tensor = hidden + self.dropout(functional.gelu(change))
        return updated
