"""Embedding, encoder and the two linear heads whose scores the TriCRF joins."""

from torch import Tensor, nn

from nlu_service.features import Featurizer
from nlu_service.schema import Schema
from nlu_service.tags import allowed_tags
from nlu_training.model.convolutions import DilatedEncoder, PaperEncoder
from nlu_training.model.embedding import FoldedEmbedding, SubwordEmbedding, WordEmbedding
from nlu_training.model.pretrained import minilm_pieces, minilm_weights
from nlu_training.model.transformer import MiniLMEncoder
from nlu_training.model.tricrf import TriCRF
from nlu_training.options import Encoder


class Network(nn.Module):
    embedding: WordEmbedding | SubwordEmbedding | FoldedEmbedding
    encoder: PaperEncoder | DilatedEncoder | MiniLMEncoder

    def __init__(self, kind: Encoder, featurizer: Featurizer, schema: Schema, dropout: float):
        super().__init__()
        layout = featurizer.word_features
        if kind == "paper":
            self.encoder = PaperEncoder(dropout)
            self.embedding = WordEmbedding(layout, self.encoder.input_width)
        elif kind == "cnn":
            self.encoder = DilatedEncoder(dropout)
            pieces = minilm_pieces()
            pieces = (pieces - pieces.mean(dim=0)) / pieces.std()
            self.embedding = SubwordEmbedding(layout, pieces, self.encoder.input_width)
        else:
            self.encoder = MiniLMEncoder(minilm_weights(), dropout)
            pieces = minilm_pieces()
            self.embedding = SubwordEmbedding(layout, pieces, self.encoder.input_width)
            # The transformer starts from the very input that it was pretrained on.
            nn.init.zeros_(self.embedding.project_learned.weight)
            nn.init.eye_(self.embedding.project_pieces.weight).requires_grad_(False)
        self.flags = nn.Linear(featurizer.flag_count, self.encoder.input_width, bias=False)
        nn.init.normal_(self.flags.weight, std={"paper": 0.1, "cnn": 0.1, "minilm": 0.002}[kind])
        self.theta = nn.Linear(self.encoder.width, 2 * len(schema.slots) + 1)
        self.beta = nn.Linear(self.encoder.sentence_width, len(schema.intents))
        self.crf = TriCRF(allowed_tags(schema))

    def forward(self, rows: Tensor, flags: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """Tag scores [batch, word, tag] and intent scores [batch, intent]."""
        words, sentence = self.encoder(self.embedding(rows) + self.flags(flags), mask)
        return self.theta(words), self.beta(sentence)
