"""The development split: holding it out, scoring it during training, and calibrating on it."""

import copy
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random

import torch
from torch import Tensor

from nlu_service.decoding.decoder import Decoder
from nlu_service.decoding.tags import OUTSIDE, chunks_of
from nlu_service.model.network import passes
from nlu_training.data.examples import Example
from nlu_training.fit.batches import Batch, Labelled
from nlu_training.fit.objective import losses
from nlu_training.model.network import Network

_HELD_OUT = 0.1
_MOST_HELD_OUT = 2_000
_TEMPERATURES = (1.0, 1.15, 1.3, 1.5, 1.7, 2.0, 2.4, 2.8)
_RELUCTANCES = (0.0, 0.25, 0.5, 0.75)
# On fewer rows, the best of those would be chance.
_ROWS_FOR_RELUCTANCE = 1_000


def held_out(examples: Sequence[Example], rng: Random) -> tuple[list[Example], list[Example]]:
    """Training and development examples. Those of one phrasing stay together."""
    by_intent: dict[str, dict[str, list[Example]]] = defaultdict(lambda: defaultdict(list))
    for example in examples:
        by_intent[example.intent][example.wording()].append(example)
    share = min(_HELD_OUT, _MOST_HELD_OUT / len(examples))
    train: list[Example] = []
    dev: list[Example] = []
    for phrasings in by_intent.values():
        room = share * sum(map(len, phrasings.values()))
        for group in rng.sample(list(phrasings.values()), len(phrasings)):
            fits = len(group) <= room
            (dev if fits else train).extend(group)
            room -= len(group) * fits
    return train, dev


@dataclass(frozen=True)
class DevScore:
    intent_accuracy: float
    slot_f1: float
    frame_accuracy: float
    count: int

    def clearly_below(self, other: "DevScore") -> bool:
        """By more than a standard error: a small split is too noisy to trust with less."""
        accuracy = other.frame_accuracy
        return self.frame_accuracy < accuracy - math.sqrt(
            max(accuracy * (1 - accuracy), 1 / self.count) / self.count
        )


def score(network: Network, rows: Sequence[Labelled]) -> DevScore:
    crf = network.crf
    decoder = Decoder(crf.transitions().numpy(force=True), crf.tag_priors().numpy(force=True))
    intents = frames = shared = chunks = 0
    for some, _, tag_scores, intent_scores in _scored(network, rows):
        for row, tags, intent in zip(
            some, tag_scores.numpy(force=True), intent_scores.numpy(force=True), strict=True
        ):
            reading = decoder.decode(tags[: len(row.tags)], intent, tolerance=1.0)[0]
            right = set(chunks_of(row.tags))
            found = {chunk for chunk, _ in reading.chunks} if row.slots_known else right
            intents += reading.intent == row.intent
            frames += reading.intent == row.intent and found == right
            shared += len(found & right) * row.slots_known
            chunks += (len(found) + len(right)) * row.slots_known
    count = len(rows)
    return DevScore(intents / count, 2 * shared / chunks if chunks else 1.0, frames / count, count)


def best_reluctance(network: Network, rows: Sequence[Labelled]) -> float:
    """Added to the score of O. A model that was trained under noise finds too many slots."""
    if len(rows) < _ROWS_FOR_RELUCTANCE:
        return 0.0
    return max(_RELUCTANCES, key=lambda amount: score(reluctant(network, amount), rows).slot_f1)


def reluctant(network: Network, amount: float) -> Network:
    network = copy.deepcopy(network)
    network.theta.bias.data[OUTSIDE] += amount
    return network


def best_temperature(network: Network, rows: Sequence[Labelled]) -> float:
    """Dividing every score by it calibrates the confidences and changes no frame."""
    scored = list(_scored(network, rows))

    @torch.no_grad()
    def intent_and_tag_loss(temperature: float) -> float:
        crf = copy.deepcopy(network.crf)
        for weight in crf.parameters():
            weight.div_(temperature)
        return sum(
            float(loss.sum())
            for _, batch, tags, intents in scored
            for loss in losses(crf, tags / temperature, intents / temperature, batch)
        )

    return min(_TEMPERATURES, key=intent_and_tag_loss)


def _scored(
    network: Network, rows: Sequence[Labelled]
) -> Iterator[tuple[list[Labelled], Batch, Tensor, Tensor]]:
    network.eval()
    for numbers in passes([row.features for row in rows]):
        some = [rows[number] for number in numbers]
        batch = Batch.of(some, network.crf.t.device)
        with torch.no_grad():
            tag_scores, intent_scores = network(**batch.inputs)
        yield some, batch, tag_scores, intent_scores
