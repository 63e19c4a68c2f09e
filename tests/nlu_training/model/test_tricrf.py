import numpy as np
import pytest
import torch
from hypothesis import given, settings

from harness.enumeration import small_models
from nlu_training.model.tricrf import TriCRF

seeded = settings(derandomize=True, deadline=None, max_examples=50)


def in_torch(model):
    """The CRF, and the model's sentence followed by padding that must make no difference."""
    crf = TriCRF(np.isfinite(model.tag_priors))
    crf.step_scores.data = torch.tensor(model.transitions).nan_to_num(neginf=3.0).float()
    crf.tag_biases.data = torch.tensor(model.tag_priors).nan_to_num(neginf=3.0).float()
    scores = np.pad(model.tag_scores, ((0, 2), (0, 0)), constant_values=5.0)
    mask = (torch.arange(len(scores)) < len(model.tag_scores)).float()
    return crf, torch.tensor(scores[None], dtype=torch.float32, requires_grad=True), mask[None]


@seeded
@given(small_models)
def test_partition_function_and_its_gradient_match_enumeration(model):
    crf, scores, mask = in_torch(model)
    intents = torch.arange(len(model.intent_scores))[None]
    totals = crf.log_totals(scores, mask, intents)[0] + torch.tensor(model.intent_scores)
    log_partition = totals.logsumexp(0)
    frames = model.frames()
    expected = np.logaddexp.reduce(list(frames.values()))
    assert log_partition.item() == pytest.approx(expected, abs=1e-3)

    marginals = np.zeros(scores.shape[1:])
    for (_, tags), score in frames.items():
        marginals[range(len(tags)), tags] += np.exp(score - expected)
    log_partition.backward()
    np.testing.assert_allclose(scores.grad[0], marginals, atol=1e-3)


@seeded
@given(small_models)
def test_a_path_scores_as_the_formula_says(model):
    crf, scores, mask = in_torch(model)
    (intent, tags), expected = list(model.frames().items())[-1]
    found = crf.path_scores(scores, mask, torch.tensor([intent]), torch.tensor([[*tags, 0, 0]]))
    assert found.item() + model.intent_scores[intent] == pytest.approx(expected, abs=1e-3)
