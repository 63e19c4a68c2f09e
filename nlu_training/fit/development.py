"""Scores a network on the development split while it trains."""

import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor

from nlu_service.decoding.decoder import Decoder
from nlu_service.decoding.tags import chunks_of
from nlu_service.model.network import Scores, passes, unpadded
from nlu_training.fit.batches import Batch, Labelled
from nlu_training.model.network import JointModel, Outputs

_ROWS_FOR_A_MEAN = 100


@dataclass(frozen=True)
class DevScore:
    intent_accuracy: float
    slot_f1: float
    frame_accuracy: float
    count: int

    def clearly_below(self, other: "DevScore") -> bool:
        """Whether it is a standard error lower. A small split is too noisy to trust with less."""
        accuracy = other.frame_accuracy
        return self.frame_accuracy < accuracy - math.sqrt(
            max(accuracy * (1 - accuracy), 1 / self.count) / self.count
        )


def score(network: JointModel, rows: Sequence[Labelled]) -> DevScore:
    decoder = decoder_of(network)
    intents = frames = shared = chunks = 0
    for row, scores in scored_rows(network, rows):
        [best] = decoder.decode(scores.tags, scores.intents, tolerance=1.0)
        right = set(chunks_of(row.tags))
        found = {chunk for chunk, _ in best.chunks} if row.slots_known else right
        intents += best.intent == row.intent
        frames += best.intent == row.intent and found == right
        shared += len(found & right) * row.slots_known
        chunks += (len(found) + len(right)) * row.slots_known
    count = len(rows)
    return DevScore(intents / count, 2 * shared / chunks if chunks else 1.0, frames / count, count)


def decoder_of(network: JointModel) -> Decoder:
    crf = network.crf
    return Decoder(crf.transitions().numpy(force=True), crf.tag_priors().numpy(force=True))


def scored_batches(
    network: JointModel, rows: Sequence[Labelled]
) -> Iterator[tuple[list[Labelled], Batch, Outputs]]:
    network.eval()
    for numbers in passes([row.features for row in rows]):
        some = [rows[number] for number in numbers]
        batch = Batch.of(some, network.flags.weight.device)
        with torch.no_grad():
            outputs = network(**batch.inputs)
        yield some, batch, outputs


def sentence_vectors(network: JointModel, rows: Sequence[Labelled]) -> tuple[Tensor, Tensor]:
    """Returns the sentence vectors [row, width] of a sample of each intent, and their intents."""
    by_intent: dict[int, list[Labelled]] = defaultdict(list)
    for row in rows:
        by_intent[row.intent].append(row)
    sample = [r for own in by_intent.values() for r in own[:: -(-len(own) // _ROWS_FOR_A_MEAN)]]
    scored = list(scored_rows(network, sample))
    sentences = torch.tensor(np.array([scores.sentence for _, scores in scored]))
    return sentences, torch.tensor([row.intent for row, _ in scored])


def scored_rows(network: JointModel, rows: Sequence[Labelled]) -> Iterator[tuple[Labelled, Scores]]:
    """Yields each row with its scores, as the service would get them."""
    for some, _, outputs in scored_batches(network, rows):
        arrays = [each.numpy(force=True) for each in outputs]
        for number, row in enumerate(some):
            yield row, unpadded(arrays, number, len(row.tags))
