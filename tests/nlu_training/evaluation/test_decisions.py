from nlu_training.data.examples import Example
from nlu_training.evaluation.comparing import Comparison
from nlu_training.evaluation.decisions import acted, by_reason, by_threshold, worst_first
from nlu_training.evaluation.report import render_report
from nlu_training.evaluation.scoring import Prediction, score_predictions

SAID = [
    Prediction("a", 1, (), 0.99, "act"),
    Prediction("b", 0.9, (), 0.92, "act"),
    Prediction("a", 1, (), 0.75, "confirm", ("uncertain",)),
    Prediction("b", 1, (), 0.85, "confirm", ("uncertain", "exception")),
    Prediction("a", 1, (), 1.0, "confirm", ("exception",)),
]
EXAMPLES = [Example(f"row {number}", "a") for number in range(len(SAID))]
METRICS = score_predictions(EXAMPLES, SAID)


def test_acted_on_frames_are_counted_with_those_that_are_right():
    frames = acted(METRICS.outcomes)
    assert (frames.share, frames.accuracy) == (2 / 5, 1 / 2)
    reasons = {name: (f.count, f.right) for name, f in by_reason(METRICS.outcomes).items()}
    assert reasons == {"exception": (2, 1), "uncertain": (2, 1)}


def test_a_threshold_moves_only_frames_that_have_no_other_reason():
    found = {least: (f.count, f.right) for least, f in by_threshold(METRICS.outcomes).items()}
    assert [found[least] for least in (0.5, 0.8, 0.95, 0.99)] == [(3, 2), (2, 1), (1, 1), (1, 1)]


def test_an_error_that_was_acted_on_is_the_worst():
    errors = worst_first(outcome for outcome in METRICS.outcomes if not outcome.frame_right)
    assert [error.example.text for error in errors] == ["row 1", "row 3"]


def test_two_models_are_compared_on_a_run_that_both_have():
    other = score_predictions(EXAMPLES, [Prediction(intent, 1, ()) for intent in "baaba"])
    runs = {"without_profile": METRICS, "with_profile": other}
    comparison = Comparison("<new>", runs, "old", {"without_profile": other})
    sides = [(name, [o.example.text for o in errors]) for name, errors in comparison.sides()]
    assert sides == [("<new>", ["row 1"]), ("old", ["row 0"])]
    assert "Wrong only in &lt;new&gt;" in render_report("<new>", runs, [], comparison)
