"""MiniLM, whose word pieces the `cnn` encoder borrows and the `minilm` encoder fine-tunes."""

from functools import cache
from pathlib import Path

from huggingface_hub import hf_hub_download
from safetensors.torch import load_file
from tokenizers import Tokenizer
from torch import Tensor

from nlu_common.errors import KithError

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


def _fetch(name: str) -> Path:
    try:
        return Path(hf_hub_download(_MODEL, name))
    except OSError as error:
        raise KithError(
            f"cannot download {_MODEL} from huggingface.co ({type(error).__name__}); "
            "it is needed once, by every encoder but `paper`"
        ) from None
