import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from seqeval.metrics import classification_report
from seqeval.metrics.sequence_labeling import get_entities

from nlu_training.data.examples import Example, Mention
from nlu_training.evaluation.scoring import Prediction, score_predictions

TAG = st.sampled_from(["O", "B-a", "I-a", "B-b", "I-b"])


def mentions(tags):
    """Spans over a text of one-letter words."""
    return tuple(Mention(slot, 2 * first, 2 * last + 1) for slot, first, last in get_entities(tags))


@settings(derandomize=True, deadline=None, max_examples=60)
@given(st.lists(st.lists(st.tuples(TAG, TAG), min_size=1, max_size=6), min_size=1, max_size=5))
def test_span_scores_agree_with_seqeval(sentences):
    gold = [["B-a"]] + [[tag for tag, _ in sentence] for sentence in sentences]
    said = [["B-a"]] + [[tag for _, tag in sentence] for sentence in sentences]
    scores = score_predictions(
        [Example(" ".join("w" * len(tags)), "i", mentions(tags)) for tags in gold],
        [Prediction("i", 1, mentions(tags)) for tags in said],
    )
    expected = classification_report(gold, said, output_dict=True, zero_division=0)
    for name, tally in (scores.by_slot | {"micro avg": scores.slots}).items():
        figures = tally.precision, tally.recall, tally.f1, tally.gold
        assert figures == pytest.approx(tuple(expected[name].values()))


def test_punctuation_at_a_spans_edge_does_not_count_but_a_symbol_does():
    def f1(text, gold_end, said_end):
        example = Example(text, "open", (Mention("app", 0, gold_end),))
        prediction = Prediction("open", 1, (Mention("app", 0, said_end),))
        return score_predictions([example], [prediction]).slot_f1

    assert f1("Yahoo! now", 6, 5) == 1
    assert f1("Disney+ now", 7, 6) == 0


def test_frames_intents_and_rows_whose_slots_are_unknown():
    who = (Mention("who", 5, 8),)
    scores = score_predictions(
        [
            Example("call ann", "call", who),
            Example("call ann", "call", who),
            Example("ring ann", "unheard_of", (Mention("new", 5, 8),)),
            Example("text ann", "text", slots_known=False),
        ],
        [
            Prediction("call", 0.9, who),
            Prediction("call", 0.9, ()),
            Prediction("call", 0.9, who),
            Prediction("text", 0.4, who),
        ],
    )
    assert scores.intent_accuracy == 3 / 4
    assert scores.frame_accuracy == 1 / 3
    assert (scores.slots.right, scores.slots.gold, scores.slots.predicted) == (1, 3, 2)
    call = scores.by_intent["call"]
    assert (call.intent.precision, call.intent.recall, call.frame_accuracy) == (2 / 3, 1, 1 / 2)
    assert scores.calibration_error == pytest.approx(3 / 4 * (0.9 - 2 / 3) + 1 / 4 * 0.6)
