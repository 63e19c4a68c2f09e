"""The baseline for few examples: frozen MiniLM sentence vectors and logistic regression."""

from collections.abc import Sequence

import torch
from sklearn.linear_model import LogisticRegression
from torch.nn.utils.rnn import pad_sequence

from nlu_common.languages import Language
from nlu_training.data.examples import Example
from nlu_training.model.pretrained import Pretrained, tokenizer_for
from nlu_training.model.transformer import MiniLMEncoder

_BATCH = 64


def frozen_accuracy(train: Sequence[Example], test: Sequence[Example], language: Language) -> float:
    """It reads the texts as they are, piece by piece, as the model was pretrained to."""
    words = (word for example in (*train, *test) for word in example.text.split())
    pretrained = Pretrained(language, tokenizer_for(language, words))
    encoder = MiniLMEncoder(pretrained, dropout=0).eval()

    def vectors_and_intents(examples: Sequence[Example]):
        examples, found = sorted(examples, key=lambda example: len(example.text)), []
        for first in range(0, len(examples), _BATCH):
            texts = [example.text for example in examples[first : first + _BATCH]]
            encoded = pretrained.tokenizer.encode_batch(texts, add_special_tokens=False)
            pieces = pad_sequence([pretrained.pieces[each.ids] for each in encoded], True)
            found.append(encoder.meanings(pieces))
        return torch.nn.functional.normalize(torch.cat(found)), [each.intent for each in examples]

    regression = LogisticRegression(C=30, max_iter=300).fit(*vectors_and_intents(train))
    return 100 * regression.score(*vectors_and_intents(test))
