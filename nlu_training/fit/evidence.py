"""Learns what is familiar from the training examples, and how far to trust a frame from dev."""

from collections import Counter, defaultdict
from collections.abc import Sequence, Set

import numpy as np
import torch
from numpy.typing import NDArray
from torch import Tensor
from torch.nn import functional

from nlu_service.decision.familiarity import Evidence, Familiarity, telling_words
from nlu_service.decoding.choices import closed_sets
from nlu_service.decoding.reader import CommandReader
from nlu_service.decoding.tags import OUTSIDE, chunks_of
from nlu_service.features.featurizer import FeatureSpec
from nlu_service.features.word_features import UNKNOWN_WORD, digest
from nlu_service.model.familiarity_spec import ChoiceWords, FamiliaritySpec
from nlu_service.model.schema import Schema
from nlu_training.fit.batches import UNKNOWN, Labelled
from nlu_training.fit.development import decoder_of, scored_rows, sentence_vectors
from nlu_training.fit.regression import minimized
from nlu_training.model.network import JointModel

# The share of right frames that may be called unfamiliar, at first and with ever more examples.
_UNFAMILIAR, _LEAST_UNFAMILIAR = 0.1, 0.01
_LEAST_DISTANCE = 0.15
# Holds the regression near to the model's own probability, unless the rows show otherwise.
_RIDGE = 5.0


def known_words(
    rows: Sequence[Labelled], intent_count: int, harmless: Set[str]
) -> tuple[list[list[int]], list[float]]:
    """Returns each intent's known words and its novelty. No two rows are the same sentence."""
    counts: list[Counter[int]] = [Counter() for _ in range(intent_count)]
    for row in rows:
        counts[row.intent].update(_outside_slots(row, harmless))
    return (
        [sorted(words.keys() - {UNKNOWN_WORD}) for words in counts],
        [sum(n == 1 for n in words.values()) / max(words.total(), 1) for words in counts],
    )


def choice_words(rows: Sequence[Labelled], schema: Schema, harmless: Set[str]) -> list[ChoiceWords]:
    """Returns the words that come with each value of each closed set."""
    counts: dict[int, Counter[int]] = defaultdict(Counter)
    for row in rows:
        for _, _, value in row.choices:
            counts[value].update(_outside_slots(row, harmless) - {UNKNOWN_WORD})
    found = []
    for closed in closed_sets(schema):
        not_said, *_ = values = [counts[row] for row in range(closed.rows.start, closed.rows.stop)]
        everywhere = sum(values, Counter[int]())
        for own in values:
            telling = [word for word, count in own.items() if 1 < count == everywhere[word]]
            found.append(ChoiceWords(known=sorted(own + not_said), telling=sorted(telling)))
    return found


def number_leads(rows: Sequence[Labelled], schema: Schema) -> dict[str, dict[str, list[str]]]:
    """Returns the words that stand just before each intent's numbers, outside any slot."""
    intents, slots = list(schema.intents), list(schema.slots)
    leads: dict[str, dict[str, set[str]]] = defaultdict(lambda: defaultdict(set))
    for row in rows:
        for slot, start, _ in chunks_of(row.tags):
            is_number = schema.parameter(intents[row.intent], slots[slot]).type == "number"
            if is_number and start and row.tags[start - 1] == OUTSIDE:
                word = row.features.spellings[start - 1]
                leads[intents[row.intent]][slots[slot]].add(digest(word))
    return {name: {slot: sorted(own[slot]) for slot in own} for name, own in leads.items()}


def _outside_slots(row: Labelled, harmless: Set[str]) -> set[int]:
    outside = (number for number, tag in enumerate(row.tags) if tag == OUTSIDE)
    return {row.features.rows.item(n, 0) for n in telling_words(row.features, outside, harmless)}


def centroids_of(
    network: JointModel,
    rows: Sequence[Labelled],
    intent_count: int,
    origin: NDArray[np.float32] | None,
) -> tuple[NDArray[np.float32], list[float]]:
    """Returns the centroids about `origin` or else the mean, and the usual cosine to each."""
    sentences, intents = sentence_vectors(network, rows)
    # With one intent, the mean would leave its centroid no direction.
    several = len(set(intents.tolist())) > 1
    mean = sentences.mean(dim=0) * several if origin is None else torch.tensor(origin)
    sums = torch.zeros(intent_count, sentences.shape[1])
    sums.index_add_(0, intents, functional.normalize(sentences - mean))
    usual = sums.norm(dim=1) / intents.bincount(minlength=intent_count).clamp(min=1)
    return torch.cat([functional.normalize(sums), mean[None]]).numpy(), usual.tolist()


def calibrate(
    network: JointModel,
    schema: Schema,
    features: FeatureSpec,
    familiarity: Familiarity,
    dev: Sequence[Labelled],
) -> FamiliaritySpec:
    """Returns the spec with its regression and its limit of distance."""
    reader = CommandReader(
        schema, features, decoder_of(network), network.choice_head.weight.numpy()
    )
    names, role_names = list(schema.intents), schema.roles
    judged: list[tuple[Evidence, bool]] = []
    for row, scores in scored_rows(network, dev):
        [reading] = reader.read(row.features, scores)
        found = [chunk for chunk, _ in reading.hypothesis.chunks]
        right = reading.hypothesis.intent == row.intent
        if right and row.slots_known:
            right = found == list(chunks_of(row.tags)) and all(
                row.roles[chunk.start] in (UNKNOWN, role_names.index(role))
                for chunk, role in zip(found, reading.roles, strict=True)
            )
        said = [value for not_said, _, value in row.choices if value != not_said]
        right = right and (not row.slots_known or said == [each.row for each in reading.choices])
        # Where the slots are unknown, only a wrong intent tells whether the frame is right.
        tells = row.slots_known or not right
        if tells and names[reading.hypothesis.intent] not in schema.out_of_scope:
            judged.append((familiarity.evidence(reading), right))
    spec = familiarity.spec
    if not (distances := [evidence.distance for evidence, right in judged if right]):
        return spec
    share = max(_LEAST_UNFAMILIAR, min(_UNFAMILIAR, float(np.mean(spec.novelty)) ** 2 / 2))
    limit = max(float(np.quantile(distances, 1 - share, method="higher")), _LEAST_DISTANCE)
    weights = _logistic_regression(judged, spec.calibration)
    return spec.model_copy(update={"most_distance": limit, "calibration": weights})


def _logistic_regression(
    judged: Sequence[tuple[Evidence, bool]], prior: list[float]
) -> list[float]:
    inputs = torch.tensor([evidence.inputs() for evidence, _ in judged], dtype=torch.float64)
    labels = torch.tensor([right for _, right in judged], dtype=torch.float64)
    start = torch.tensor(prior, dtype=torch.float64)

    def loss(weights: Tensor) -> Tensor:
        log_odds = inputs @ weights
        errors = functional.binary_cross_entropy_with_logits(log_odds, labels, reduction="sum")
        return errors + _RIDGE * (weights - start).square().sum()

    bias, slope, *evidence = minimized(loss, start).tolist()
    # Being unlike the training data is never a ground for confidence, whatever few rows suggest.
    return [bias, slope, *(min(weight, 0.0) for weight in evidence)]
