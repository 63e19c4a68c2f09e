"""An intent head for few examples."""

import torch
from torch import Tensor, nn
from torch.nn import functional

_SCALE = 30.0


class CosineHead(nn.Linear):
    """Scores a sentence by its angle to each intent.

    A linear head fits ten examples an intent at once, by growing, and leaves the encoder nothing
    to learn. This one can only gain by drawing an intent's sentences together.
    """

    def __init__(self, width: int, intents: int) -> None:
        super().__init__(width, intents)
        nn.init.zeros_(self.bias)
        self.scale = nn.Parameter(torch.tensor(_SCALE), requires_grad=False)

    def forward(self, input: Tensor) -> Tensor:
        with torch.autocast(input.device.type, enabled=False):
            weight = self.scale * functional.normalize(self.weight)
            return functional.linear(functional.normalize(input.float()), weight, self.bias)
