"""Embedding, encoder and the two linear heads whose scores the TriCRF joins."""

from torch import Tensor, nn

from nlu_service.decoding.tags import allowed_tags
from nlu_service.features.featurizer import Featurizer
from nlu_service.model.schema import Schema
from nlu_training.fit.options import Plan
from nlu_training.model.convolutions import DilatedEncoder, PaperEncoder
from nlu_training.model.embedding import FoldedEmbedding, SubwordEmbedding, WordEmbedding
from nlu_training.model.pretrained import minilm_pieces, minilm_weights
from nlu_training.model.transformer import MiniLMEncoder
from nlu_training.model.tricrf import TriCRF

# A flag starts out somewhat smaller than the word's vector that it is added to.
_FLAG_SIZES = {"paper": 0.1, "cnn": 0.2, "minilm": 0.002}


class Network(nn.Module):
    embedding: WordEmbedding | SubwordEmbedding | FoldedEmbedding
    encoder: PaperEncoder | DilatedEncoder | MiniLMEncoder

    def __init__(self, featurizer: Featurizer, schema: Schema, plan: Plan) -> None:
        super().__init__()
        layout = featurizer.word_features
        if plan.encoder == "paper":
            self.encoder = PaperEncoder(plan.dropout)
            self.embedding = WordEmbedding(layout, PaperEncoder.input_width)
        elif plan.encoder == "cnn":
            self.encoder = DilatedEncoder(plan.dropout)
            pieces = (minilm_pieces() - minilm_pieces().mean(dim=0)) / minilm_pieces().std()
            self.embedding = SubwordEmbedding(
                layout, pieces, DilatedEncoder.width, plan.pieces_alone
            )
        else:
            self.encoder = MiniLMEncoder(minilm_weights(), plan.dropout)
            pieces = minilm_pieces()
            self.embedding = SubwordEmbedding(
                layout, pieces, MiniLMEncoder.width, plan.pieces_alone
            )
            # The transformer starts from the very input that it was pretrained on.
            nn.init.zeros_(self.embedding.project_learned.weight)
            nn.init.eye_(self.embedding.project_pieces.weight).requires_grad_(False)
        self.flags = nn.Linear(len(featurizer.flag_names), self.encoder.input_width, bias=False)
        nn.init.normal_(self.flags.weight, std=_FLAG_SIZES[plan.encoder])
        self.theta = nn.Linear(self.encoder.width, 2 * len(schema.slots) + 1)
        self.beta = nn.Linear(self.encoder.sentence_width, len(schema.intents))
        # How far a sentence reads as an answer, which is added to the previous turn's intent.
        self.answering = nn.Linear(self.encoder.sentence_width, 1)
        self._previous = featurizer.previous_intent_flags
        self.crf = TriCRF(allowed_tags(schema))

    def forward(self, rows: Tensor, flags: Tensor, mask: Tensor) -> tuple[Tensor, Tensor]:
        """Tag scores [batch, word, tag] and intent scores [batch, intent]."""
        words, sentence = self.encoder(self.vectors(rows, flags), mask)
        return self.scores(words, sentence, flags)

    def vectors(self, rows: Tensor, flags: Tensor) -> Tensor:
        """The encoder's input, [batch, word, width]."""
        vectors: Tensor = self.embedding(rows) + self.flags(flags)
        return vectors

    def scores(self, words: Tensor, sentence: Tensor, flags: Tensor) -> tuple[Tensor, Tensor]:
        intent_scores = self.beta(sentence).float()
        if self._previous:
            is_previous = flags[:, 0, self._previous.start : self._previous.stop]
            intent_scores = intent_scores + is_previous * self.answering(sentence)
        return self.theta(words).float(), intent_scores
