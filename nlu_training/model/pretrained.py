"""A MiniLM, whose word pieces the `cnn` encoder borrows and the `minilm` encoder fine-tunes."""

from collections.abc import Iterable
from functools import cache
from pathlib import Path
from typing import NamedTuple

from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from nlu_common.errors import KithError
from nlu_common.languages import Language
from nlu_training.model.pieces import WORD_START, Spellings, merged_vectors, pruned, spellings_of

_TABLE = "embeddings.word_embeddings.weight"


class Download(NamedTuple):
    name: str
    revision: str
    # The pieces that stand before and after a sentence.
    ends: tuple[str, str]


_BY_LANGUAGE = {
    "en": Download(
        "sentence-transformers/all-MiniLM-L6-v2",
        "1110a243fdf4706b3f48f1d95db1a4f5529b4d41",
        ("[CLS]", "[SEP]"),
    )
}
MULTILINGUAL = Download(
    "sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2",
    "e8f8c211226b894fcb81acc59f3b34ba3efd5f42",
    ("<s>", "</s>"),
)


class Pretrained:
    """The model for a language. `pieces` [piece, 384] has a row for each of `tokenizer`'s."""

    def __init__(self, language: Language, tokenizer: Tokenizer) -> None:
        download = _download_for(language)
        self.tokenizer = tokenizer
        self.weights = _weights(download)
        table, rows = self.weights[_TABLE], _tokenizer(download).get_vocab()
        own = tokenizer.get_vocab()
        pieces = sorted(own, key=own.__getitem__)
        if download is MULTILINGUAL:
            self.pieces = merged_vectors(pieces, _spellings(), table)
        else:
            self.pieces = table[[rows[piece] for piece in pieces]]
        self.ends = table[[rows[piece] for piece in download.ends]]

    def whole_words(self) -> dict[str, int]:
        """The pieces that are words, and their numbers."""
        pieces = self.tokenizer.get_vocab()
        marked = {p[1:]: n for p, n in pieces.items() if p.startswith(WORD_START)}
        words = marked or {piece: n for piece, n in pieces.items() if piece.isascii()}
        return {word: number for word, number in sorted(words.items()) if word.isalnum()}


def tokenizer_for(language: Language, words: Iterable[str]) -> Tokenizer:
    """`words` are the corpus's, normalized."""
    download = _download_for(language)
    whole = _tokenizer(download)
    return pruned(whole, _spellings(), set(words)) if download is MULTILINGUAL else whole


def _download_for(language: Language) -> Download:
    return _BY_LANGUAGE.get(language.code, MULTILINGUAL)


@cache
def _tokenizer(download: Download) -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(_fetch(download, "tokenizer.json")))
    tokenizer.no_padding()
    return tokenizer


@cache
def _spellings() -> Spellings:
    return spellings_of(_tokenizer(MULTILINGUAL))


@cache
def _weights(download: Download) -> dict[str, Tensor]:
    return load_file(_fetch(download, "model.safetensors"))


def _fetch(download: Download, file: str) -> Path:
    try:
        return Path(hf_hub_download(download.name, file, revision=download.revision))
    except OSError as error:
        raise KithError(
            f"cannot download {download.name} from huggingface.co ({type(error).__name__}); "
            "it is needed once, by every encoder but `paper`"
        ) from None
