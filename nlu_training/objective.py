"""The loss, and the optimizer that lowers it."""

import torch
from torch import Tensor, nn

from nlu_training.batches import Batch
from nlu_training.model.network import Network
from nlu_training.model.tricrf import TriCRF
from nlu_training.options import Plan

_WARM_UP = 0.06
# At the full rate, these would soon wash out what the transformer knows.
_FINE_TUNING_RATES = {"encoder": 0.05, "embedding": 0.02, "flags": 0.25}
_WORD_LOSS = 0.3


def losses(
    crf: TriCRF, tag_scores: Tensor, intent_scores: Tensor, batch: Batch
) -> tuple[Tensor, Tensor]:
    """-log P(Z | X) and -log P(Y | Z, X), each [batch]. Their sum is the joint loss.

    Where the slots are unknown, the tags are summed out and the second is zero.
    """
    mask = batch.inputs["mask"].squeeze(2)
    totals = crf.log_totals(tag_scores, mask)  # [batch, intent]
    intent_loss = nn.functional.cross_entropy(
        totals + intent_scores, batch.intents, reduction="none"
    )
    own_total = totals.gather(1, batch.intents[:, None]).squeeze(1)
    tag_loss = own_total - crf.path_scores(tag_scores, mask, batch.intents, batch.tags)
    return intent_loss, tag_loss * batch.slots_known


def word_loss(tag_scores: Tensor, batch: Batch) -> Tensor:
    """[batch]: the loss of each word's tag on its own.

    The joint loss lets a tag score high wherever the order of tags forbids it. That would loosen
    the decoder's bounds, and make it weigh many more intents.
    """
    by_word = nn.functional.cross_entropy(
        tag_scores.flatten(0, 1), batch.tags.flatten(), reduction="none"
    )
    return (by_word.view_as(batch.tags) * batch.inputs["mask"].squeeze(2)).sum(
        1
    ) * batch.slots_known


class Learner:
    """AdamW, with a learning rate that warms up and then falls to zero."""

    def __init__(self, network: Network, plan: Plan, device: torch.device) -> None:
        self._network = network
        self._device = device
        self._weights = [weight for weight in network.parameters() if weight.requires_grad]
        rates = dict.fromkeys(self._weights, plan.learning_rate)
        if plan.encoder == "minilm":
            for name, share in _FINE_TUNING_RATES.items():
                for weight in rates.keys() & set(network.get_submodule(name).parameters()):
                    rates[weight] *= share
        self._rates = sorted(set(rates.values()))
        self._optimizer = torch.optim.AdamW(
            [{"params": [each for each in rates if rates[each] == rate]} for rate in self._rates],
            betas=(0.9, 0.98),
            weight_decay=0.05,
            fused=True,
        )
        self._word_loss = 0.0 if plan.encoder == "paper" else _WORD_LOSS
        self._in_bfloat16 = plan.encoder != "paper" and _has_fast_bfloat16(device)

    def step(self, batch: Batch, done: float) -> float:
        """`done` is the share of the run that is over. Returns the loss."""
        factor = min((done + 1e-3) / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        for group, rate in zip(self._optimizer.param_groups, self._rates, strict=True):
            group["lr"] = rate * factor
        with torch.autocast(self._device.type, torch.bfloat16, enabled=self._in_bfloat16):
            tag_scores, intent_scores = self._network(**batch.inputs)
        tag_scores, intent_scores = tag_scores.float(), intent_scores.float()
        intent_loss, tag_loss = losses(self._network.crf, tag_scores, intent_scores, batch)
        loss = (intent_loss + tag_loss + self._word_loss * word_loss(tag_scores, batch)).mean()
        self._optimizer.zero_grad()
        torch.autograd.backward(loss)
        nn.utils.clip_grad_norm_(self._weights, 5.0, foreach=True)
        self._optimizer.step()
        return loss.item()


def _has_fast_bfloat16(device: torch.device) -> bool:
    if device.type == "cuda":
        return torch.cuda.is_bf16_supported(including_emulation=False)
    return bool(torch.cpu.get_capabilities().get("avx512_bf16"))
