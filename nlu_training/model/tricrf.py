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
    own_tags: Tensor

    def __init__(self, allowed_tags: NDArray[np.bool_]) -> None:
        """`allowed_tags` is [intent, tag]."""
        super().__init__()
        intents, tags = allowed_tags.shape
        self.step_scores = nn.Parameter(torch.zeros(tags, tags))
        self.tag_biases = nn.Parameter(torch.zeros(intents, tags))
        self.register_buffer("allowed_steps", torch.from_numpy(allowed_transitions(tags // 2)))
        self.register_buffer("allowed_tags", torch.from_numpy(allowed_tags))
        # Each intent's own tags, O first, filled up to one length with tags that it forbids.
        own_first = np.argsort(~allowed_tags, axis=1, kind="stable")
        own_tags = own_first[:, : allowed_tags.sum(axis=1).max()].copy()
        self.register_buffer("own_tags", torch.from_numpy(own_tags))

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

    def log_totals(self, tag_scores: Tensor, mask: Tensor) -> Tensor:
        """[batch, intent]: the log of the sum over all paths, by the forward algorithm."""
        own = self.own_tags  # [intent, own]
        between = self.transitions()[own[:, None, :], own[:, :, None]]  # [intent, to, from]
        steps = (between + self.tag_priors().gather(1, own)[:, :, None]).exp()
        exits = between[:, :1].exp()  # [intent, 1, from]

        peaks = tag_scores.detach().amax(dim=2, keepdim=True)
        weights = (tag_scores - peaks).clamp(min=_DEEPEST).exp().permute(1, 2, 0).contiguous()
        weights = weights.index_select(1, own.flatten()).view(len(weights), *own.shape, -1)

        reached = steps[:, :, :1]  # [intent, own, batch], once broadcast
        scales, endings = [], []
        for number, word_weights in enumerate(weights.unbind()):
            if number:
                reached = steps @ reached
            reached = reached * word_weights
            # Any constant will do as a scale, so none needs a gradient.
            scales.append(reached.detach().sum(dim=1, keepdim=True))
            reached = reached / scales[-1]
            endings.append(exits @ reached)

        log_scales = torch.cat(scales, dim=1).log().permute(2, 0, 1)  # [batch, intent, word]
        last = mask.sum(dim=1).long().view(1, 1, -1).expand(len(own), 1, -1) - 1
        ending = torch.cat(endings, dim=1).gather(1, last).squeeze(1).T  # [batch, intent]
        return ending.log() + ((log_scales + peaks.transpose(1, 2)) * mask[:, None]).sum(dim=2)
