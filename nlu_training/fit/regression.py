"""Small convex fits, solved to the end."""

from collections.abc import Callable

import torch
from torch import Tensor


def minimized(loss: Callable[[Tensor], Tensor], start: Tensor) -> Tensor:
    weights = start.clone().requires_grad_()
    optimizer = torch.optim.LBFGS([weights], max_iter=100, line_search_fn="strong_wolfe")

    def evaluate() -> float:
        optimizer.zero_grad()
        torch.autograd.backward(total := loss(weights))
        return total.item()

    optimizer.step(evaluate)  # type: ignore[no-untyped-call]
    return weights.detach()
