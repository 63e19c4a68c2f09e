"""The triangular CRF: one score over the intent Z and the tags Y, normalized jointly.

score = intent_scores[Z] + sum over i of t(Y[i-1], Y[i]) + g(Y[i], Z) + tag_scores[i, Y[i]]

Here t is `transitions` and g is `tag_priors`.
"""

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor, nn
from torch.nn import functional

from nlu_service.decoding.tags import OUTSIDE, allowed_transitions

# A tag this far below a word's best counts as this far, which keeps float32 from underflowing.
_DEEPEST = -50.0


class TriCRF(nn.Module):
    allowed_steps: Tensor
    allowed_tags: Tensor

    def __init__(self, allowed_tags: NDArray[np.bool_]) -> None:
        """`allowed_tags` is [intent, tag]."""
        super().__init__()
        intents, tags = allowed_tags.shape
        self.step_scores = nn.Parameter(torch.zeros(tags, tags))
        self.tag_biases = nn.Parameter(torch.zeros(intents, tags))
        self.register_buffer("allowed_steps", torch.from_numpy(allowed_transitions(tags // 2)))
        self.register_buffer("allowed_tags", torch.from_numpy(allowed_tags))

    def transitions(self) -> Tensor:
        return self.step_scores.masked_fill(~self.allowed_steps, -torch.inf)

    def tag_priors(self) -> Tensor:
        return self.tag_biases.masked_fill(~self.allowed_tags, -torch.inf)

    def path_scores(
        self, tag_scores: Tensor, mask: Tensor, intents: Tensor, tags: Tensor
    ) -> Tensor:
        """[batch]: the score of `tags` [batch, word], which are O past a sentence's end."""
        own = (
            tag_scores.gather(2, tags[..., None]).squeeze(2)
            + self.tag_biases[intents[:, None], tags]
        )
        edged = functional.pad(tags, (1, 1), value=OUTSIDE)
        steps = self.step_scores[edged[:, :-1], edged[:, 1:]]  # [batch, word + 1]
        return (own * mask).sum(dim=1) + (steps * functional.pad(mask, (1, 0), value=1)).sum(dim=1)

    def log_totals(self, tag_scores: Tensor, mask: Tensor, intents: Tensor) -> Tensor:
        """The log of the sum over all paths for each of `intents` [batch, intent].

        This is the forward algorithm, on scaled probabilities.
        """
        steps = self.transitions().exp()  # [from, to]
        priors = functional.embedding(intents, self.tag_priors().exp())  # [batch, intent, tag]
        peaks = tag_scores.detach().amax(dim=2, keepdim=True)
        weights = (tag_scores - peaks).clamp(min=_DEEPEST).exp()  # [batch, word, tag]

        onward = steps[OUTSIDE]
        scales, endings = [], []
        for word_weights in weights[:, :, None].unbind(1):
            reached = onward * priors * word_weights
            # Any constant will do as a scale, so none needs a gradient.
            scales.append(reached.detach().sum(dim=2, keepdim=True))
            onward = (reached / scales[-1]) @ steps
            endings.append(onward)

        # A sentence ends with a step to O.
        last = mask.sum(dim=1).long() - 1
        ending = torch.stack(endings)[..., OUTSIDE][last, torch.arange(len(last))]
        log_scales = torch.cat(scales, dim=2).log() + peaks.transpose(1, 2)  # [batch, intent, word]
        return ending.log() + (log_scales * mask[:, None]).sum(dim=2)
