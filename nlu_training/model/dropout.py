"""Dropout that is quick on a CPU."""

import torch
from torch import Tensor, nn


class Dropout(nn.Module):
    """Torch draws one number at a time for its mask; this cuts each 64-bit draw into eight."""

    def __init__(self, share: float) -> None:
        super().__init__()
        self._dropped = round(share * 256)

    def forward(self, values: Tensor) -> Tensor:
        if not self.training or not self._dropped:
            return values
        count = values.numel()
        draws = torch.empty(-(-count // 8), dtype=torch.int64, device=values.device)
        noise = draws.random_(-(2**63), None).view(torch.uint8)[:count].view(values.shape)
        return values * (noise >= self._dropped).to(values.dtype).mul_(256 / (256 - self._dropped))
