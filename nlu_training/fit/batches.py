"""Labelled features, and their batches as tensors."""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
import torch
from torch import Tensor

from nlu_service.decoding.tags import Chunk, tags_of
from nlu_service.features.featurizer import Features, padded, words_within
from nlu_service.model.schema import Schema
from nlu_training.data.examples import Example


@dataclass(slots=True)
class Labelled:
    features: Features
    intent: int
    tags: list[int]
    slots_known: bool
    # The teacher's vector for the sentence.
    meaning: Tensor | None = None


class Labeller:
    """Numbers an example's intent and tags."""

    def __init__(self, schema: Schema) -> None:
        self._intents = {name: number for number, name in enumerate(schema.intents)}
        self._slots = {name: number for number, name in enumerate(schema.slots)}

    def label(self, example: Example, features: Features) -> Labelled:
        chunks = [
            Chunk(self._slots[mention.slot], covered.start, covered.stop)
            for mention in example.mentions
            if (covered := words_within(features.words, mention.start, mention.end))
        ]
        tags = tags_of(chunks, len(features.words))
        return Labelled(features, self._intents[example.intent], tags, example.slots_known)


@dataclass(slots=True)
class Batch:
    inputs: dict[str, Tensor]
    intents: Tensor  # [batch]
    tags: Tensor  # [batch, word]
    slots_known: Tensor  # [batch]
    meanings: Tensor | None  # [batch, 384]

    @classmethod
    def of(cls, rows: Sequence[Labelled], device: torch.device) -> "Batch":
        inputs = padded([row.features for row in rows])
        tags = np.zeros(inputs["rows"].shape[:2], dtype=np.int64)
        for number, row in enumerate(rows):
            tags[number, : len(row.tags)] = row.tags
        meanings = [row.meaning for row in rows if row.meaning is not None]
        return cls(
            {name: torch.as_tensor(array, device=device) for name, array in inputs.items()},
            torch.tensor([row.intent for row in rows], device=device),
            torch.as_tensor(tags, device=device),
            torch.tensor([row.slots_known for row in rows], device=device),
            torch.stack(meanings) if meanings else None,
        )


def shuffled_batches(rows: Sequence[Labelled], size: int, rng: Random) -> list[list[Labelled]]:
    """Batches of about one length each, which saves most of the padding."""
    by_length = sorted(rows, key=lambda row: len(row.tags) + rng.uniform(0, 3))
    batches = [by_length[start : start + size] for start in range(0, len(rows), size)]
    rng.shuffle(batches)
    return batches
