"""The settings of a training run."""

from dataclasses import dataclass
from typing import Literal

Encoder = Literal["cnn", "paper", "minilm"]


@dataclass(frozen=True)
class Options:
    """A setting that is None follows from the encoder and the size of the data."""

    encoder: Encoder = "cnn"
    seed: int = 0
    epochs: int | None = None
    learning_rate: float | None = None
    dropout: float | None = None
    batch_size: int | None = None
    # Whether matches with the user's lists are features.
    personal: bool = True
    # The share of an example's personal mentions that its mock profile holds.
    coverage: float = 0.8
    # One mock profile for all examples, as in the 2016 paper, instead of a fresh one for each.
    fixed_profile: bool = False
    # Whether slot values are swapped for others. By default, not for the `paper` encoder.
    swap: bool | None = None
    # Whether the previous turn is a feature. By default, not for the `paper` encoder.
    context: bool | None = None
    progress: bool = True
