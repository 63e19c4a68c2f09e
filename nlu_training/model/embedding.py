"""A word's vector: the sum of the table rows that its features name."""

import torch
from torch import Tensor, nn
from torch.nn import functional

from nlu_service.features.word_features import PIECE_COLUMNS, WordFeatures

_LEARNED_WIDTH = 64


class WordEmbedding(nn.Module):
    """Whole words only, from a random start."""

    def __init__(self, layout: WordFeatures, width: int) -> None:
        super().__init__()
        self.words = nn.Parameter(0.1 * torch.randn(layout.learned_rows, width))

    def forward(self, rows: Tensor) -> Tensor:
        return functional.embedding(rows[..., 0], self.words)

    def table(self) -> Tensor:
        return self.words


class SubwordEmbedding(nn.Module):
    """Learned words, classes and letter n-grams, and frozen pretrained word pieces.

    Both parts are linear, so `table` can fold their projections into one table of rows to sum.
    """

    pieces: Tensor

    def __init__(
        self, layout: WordFeatures, pieces: Tensor, width: int, pieces_alone: float
    ) -> None:
        super().__init__()
        self._pieces_alone = pieces_alone
        self._columns = layout.learned_columns
        self.learned = nn.Parameter(0.1 * torch.randn(layout.learned_rows, _LEARNED_WIDTH))
        self.register_buffer("pieces", pieces, persistent=False)
        self.project_learned = nn.Linear(_LEARNED_WIDTH, width, bias=False)
        self.project_pieces = nn.Linear(pieces.shape[1], width, bias=False)

    def forward(self, rows: Tensor) -> Tensor:
        flat = rows.flatten(0, 1)  # [word, column]
        learned = functional.embedding_bag(flat[:, : self._columns], self.learned, mode="sum")
        if self.training:
            learned = learned * (torch.rand_like(learned[:, :1]) >= self._pieces_alone)
        piece_rows = (flat[:, self._columns :] - len(self.learned)).clamp(min=0)  # padding is row 0
        pieces = functional.embedding_bag(piece_rows, self.pieces)
        vectors: Tensor = self.project_learned(learned) + self.project_pieces(pieces)
        return vectors.view(*rows.shape[:2], -1)

    def table(self) -> Tensor:
        pieces = self.project_pieces(self.pieces) / PIECE_COLUMNS
        return torch.cat([self.project_learned(self.learned), pieces])


class FoldedEmbedding(nn.Module):
    """What serving uses: one table, each row scaled to the range of int8, ready to be rounded."""

    rows: Tensor
    scales: Tensor

    def __init__(self, table: Tensor) -> None:
        super().__init__()
        self.register_buffer("scales", table.abs().amax(1, keepdim=True).clamp(min=1e-8) / 127)
        self.register_buffer("rows", table / self.scales)

    def forward(self, rows: Tensor) -> Tensor:
        scales = functional.embedding(rows, self.scales)  # [batch, word, column, 1]
        vectors = functional.embedding(rows, self.rows)  # [batch, word, column, width]
        return (scales.transpose(2, 3) @ vectors).squeeze(2)
