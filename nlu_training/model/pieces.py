"""Fits a multilingual model's word pieces to one language, as our features spell it.

Its pieces keep capitals and accents, and ours have none: left as it is, the model knows "Wetter"
and "für", but cuts "wetter" into meaningless parts and takes "fur" for English.
"""

import json
import math
import unicodedata
from collections import defaultdict
from collections.abc import Sequence
from itertools import accumulate

import torch
from tokenizers import Tokenizer
from torch import Tensor
from torch.nn import functional

from nlu_common.text.words import is_unspaced
from nlu_service.features.word_features import normalized

WORD_START = "▁"
# Of the 250,000, unless the corpus's own words need more.
_MOST_PIECES = 24_000
# What a piece's log probability loses for each trigram that no word of the corpus has.
_FOREIGN_TRIGRAM = 3.0

# For each normalized piece, the numbers and probabilities of the pieces that it stands for.
Spellings = dict[str, list[tuple[int, float]]]


def spellings_of(unigram: Tokenizer) -> Spellings:
    spellings: Spellings = defaultdict(list)
    for number, (piece, score) in enumerate(json.loads(unigram.to_str())["model"]["vocab"]):
        spellings[_composed(normalized(piece)) or piece].append((number, math.exp(score)))
    return dict(spellings)


def merged_vectors(pieces: Sequence[str], spellings: Spellings, table: Tensor) -> Tensor:
    """[piece, width]: the mean of each piece's spellings, weighted by how common they are."""
    groups = [spellings[piece] for piece in pieces]
    shares = [(number, p / _probability(group)) for group in groups for number, p in group]
    numbers, weights = map(torch.tensor, zip(*shares, strict=True))
    offsets = torch.tensor([0, *accumulate(map(len, groups[:-1]))])
    return functional.embedding_bag(numbers, table, offsets, mode="sum", per_sample_weights=weights)


def pruned(unigram: Tokenizer, spellings: Spellings, words: set[str]) -> Tokenizer:
    """Keeps the pieces of these words, and the commonest others that look like their language."""
    spec = json.loads(unigram.to_str()) | {"added_tokens": [], "post_processor": None}
    spec["normalizer"] = {"type": "NFC"}
    specials = [piece for piece, _ in spec["model"]["vocab"][: spec["model"]["unk_id"] + 1]]
    words = set(map(_composed, words))
    letters = {WORD_START, *"".join(words), *"abcdefghijklmnopqrstuvwxyz0123456789"}
    # A few examples in Japanese hold few of the characters that its speakers use.
    scripts = {_script(letter) for letter in letters if letter.isalpha()}
    usable = letters | {each for each in set("".join(spellings)) if _script(each) in scripts}
    scores = {
        piece: math.log(_probability(group))
        for piece, group in spellings.items()
        if usable.issuperset(piece) and piece not in specials
    }

    def tokenizer(pieces: Sequence[str]) -> Tokenizer:
        spec["model"]["vocab"] = [(p, round(scores.get(p, 0.0), 2)) for p in [*specials, *pieces]]
        return Tokenizer.from_str(json.dumps(spec))

    encodings = tokenizer(list(scores)).encode_batch(sorted(words))
    needed = {piece for encoding in encodings for piece in encoding.tokens} | letters
    trigrams = {gram for word in words for gram in _trigrams(WORD_START + word)}

    def worth(piece: str) -> tuple[bool, float]:
        return piece in needed, scores[piece] - _FOREIGN_TRIGRAM * len(_trigrams(piece) - trigrams)

    return tokenizer(sorted(scores, key=worth, reverse=True)[: max(_MOST_PIECES, len(needed))])


def _probability(group: Sequence[tuple[int, float]]) -> float:
    return sum(probability for _, probability in group)


def _composed(text: str) -> str:
    """As the tokenizer reads it."""
    return unicodedata.normalize("NFC", text)


def _script(letter: str) -> str:
    return "unspaced" if is_unspaced(letter) else unicodedata.name(letter, "").partition(" ")[0]


def _trigrams(text: str) -> set[str]:
    return {text[start : start + 3] for start in range(len(text) - 2)}
