"""The loss, and the optimizer that lowers it."""

import torch
from torch import Tensor, nn

from nlu_training.fit.batches import Batch
from nlu_training.fit.devices import fast_arithmetic
from nlu_training.fit.options import Encoder, Plan
from nlu_training.model.network import Network
from nlu_training.model.transformer import MiniLMEncoder
from nlu_training.model.tricrf import TriCRF

_WARM_UP = 0.06
_RELATIVE_RATES: dict[Encoder, dict[str, float]] = {
    "paper": {},
    # Most flags are seldom on, so they have few steps to learn in.
    "cnn": {"flags": 3.0},
    # At the full rate, these would soon wash out what the transformer knows.
    "minilm": {"encoder": 0.05, "embedding": 0.02, "flags": 0.25},
}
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


@torch.no_grad()
def most_harmful_change(vectors: Tensor, mask: Tensor) -> Tensor:
    """Up the loss's gradient (Miyato et al., 2017), and in all as long as one word's vector."""
    assert vectors.grad is not None
    direction = nn.functional.normalize((vectors.grad * mask).flatten(1)).view_as(vectors)
    squares = (vectors * mask).square().sum(dim=(1, 2), keepdim=True)
    return direction * (squares / mask.sum(dim=1, keepdim=True)).sqrt()


class Learner:
    """AdamW, with a learning rate that warms up and then falls to zero."""

    def __init__(self, network: Network, plan: Plan, device: torch.device) -> None:
        self._network = network
        self._device = device
        self._to_meaning = nn.Linear(network.encoder.sentence_width, MiniLMEncoder.width).to(device)
        weights = *network.parameters(), *self._to_meaning.parameters()
        self._weights = [weight for weight in weights if weight.requires_grad]
        rates = dict.fromkeys(self._weights, plan.learning_rate)
        for name, share in _RELATIVE_RATES[plan.encoder].items():
            for weight in rates.keys() & set(network.get_submodule(name).parameters()):
                rates[weight] *= share
        self._rates = sorted(set(rates.values()))
        self._optimizer = torch.optim.AdamW(
            [{"params": [each for each in rates if rates[each] == rate]} for rate in self._rates],
            betas=(0.9, 0.98),
            weight_decay=0.05,
            fused=True,
        )
        self._meaning_loss = plan.meaning_loss
        self._nudge = plan.nudge
        self._is_paper = plan.encoder == "paper"

    def step(self, batch: Batch, done: float) -> float:
        """`done` is the share of the run that is over. Returns the loss."""
        factor = min((done + 1e-3) / _WARM_UP, (1 - done) / (1 - _WARM_UP))
        for group, rate in zip(self._optimizer.param_groups, self._rates, strict=True):
            group["lr"] = rate * factor
        self._optimizer.zero_grad()
        with fast_arithmetic(self._device, wanted=not self._is_paper):
            embedded = self._network.vectors(batch.inputs["rows"], batch.inputs["flags"])
        # Cut off here, so that two passes through the encoder need only one through the embedding.
        vectors = embedded.detach().float().requires_grad_()
        loss = self._loss(vectors, batch)
        torch.autograd.backward(loss)
        if self._nudge:
            harder = vectors + self._nudge * most_harmful_change(vectors, batch.inputs["mask"])
            torch.autograd.backward(self._loss(harder, batch))
        torch.autograd.backward(embedded, vectors.grad)
        nn.utils.clip_grad_norm_(self._weights, 10.0 if self._nudge else 5.0, foreach=True)
        self._optimizer.step()
        return loss.item()

    def _loss(self, vectors: Tensor, batch: Batch) -> Tensor:
        network = self._network
        with fast_arithmetic(self._device, wanted=not self._is_paper):
            words, sentence = network.encoder(vectors, batch.inputs["mask"])
            tag_scores, intent_scores = network.scores(words, sentence, batch.inputs["flags"])
        intent_loss, tag_loss = losses(network.crf, tag_scores, intent_scores, batch)
        loss = intent_loss + tag_loss
        if not self._is_paper:
            # On its own too, or the intent would rest on which slots its examples happen to have.
            loss = loss + nn.functional.cross_entropy(
                intent_scores, batch.intents, reduction="none"
            )
            loss = loss + _WORD_LOSS * word_loss(tag_scores, batch)
        if batch.meanings is not None:
            likeness = nn.functional.cosine_similarity(self._to_meaning(sentence), batch.meanings)
            loss = loss + self._meaning_loss * (1 - likeness)
        return loss.mean()
