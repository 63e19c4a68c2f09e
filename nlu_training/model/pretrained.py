"""MiniLM, whose word pieces the `cnn` encoder borrows and the `minilm` encoder fine-tunes."""

from functools import cache
from pathlib import Path

import torch
from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from nlu_common.errors import KithError
from nlu_training.devices import fast_arithmetic
from nlu_training.model.transformer import MiniLMEncoder

_MODEL = "sentence-transformers/all-MiniLM-L6-v2"


def minilm_tokenizer() -> Tokenizer:
    tokenizer = Tokenizer.from_file(str(_fetch("tokenizer.json")))
    tokenizer.no_padding()
    return tokenizer


@cache
def minilm_weights() -> dict[str, Tensor]:
    return load_file(_fetch("model.safetensors"))


def minilm_pieces() -> Tensor:
    """[piece, 384]"""
    return minilm_weights()["embeddings.word_embeddings.weight"]


@cache
def piece_vectors() -> Tensor:
    """[piece, 768]: each piece as MiniLM takes it in, and as it understands it standing alone."""
    pieces = minilm_pieces()
    # A result that is cached must leave the random numbers as it found them.
    with torch.random.fork_rng([]), torch.no_grad(), fast_arithmetic(pieces.device):
        encoder = MiniLMEncoder(minilm_weights(), dropout=0)
        alone = [
            encoder(some[:, None], torch.ones(len(some), 1, 1))[1].float()
            for some in torch.split(pieces, 512)
        ]
    halves = [(half - half.mean(dim=0)) / half.std() for half in (pieces, torch.cat(alone))]
    return torch.cat(halves, dim=1) * 0.7


def _fetch(name: str) -> Path:
    try:
        return Path(hf_hub_download(_MODEL, name))
    except OSError as error:
        raise KithError(
            f"cannot download {_MODEL} from huggingface.co ({type(error).__name__}); "
            "it is needed once, by every encoder but `paper`"
        ) from None
