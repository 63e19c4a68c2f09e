"""The shipped assistant, with matches given by hand."""

import pytest

from nlu_common.errors import KithError
from nlu_common.wire.requests import ParseRequest
from nlu_common.wire.spans import Span, TextMatches
from nlu_service.engine import Engine

NOBODY = TextMatches((), [])


@pytest.fixture(scope="module")
def engine():
    return Engine()


def parse(engine, text, matches=NOBODY, **fields):
    return engine.finish([engine.prepare(ParseRequest(text=text, **fields))], [matches], "applied")[
        0
    ]


def contacts(start, end, *groups):
    spans = [Span("contacts", start, end, "part", score, ids) for score, ids in groups]
    return TextMatches(("contacts",), spans)


def frame(result):
    return result.intent.name, [(slot.name, slot.text) for slot in result.slots]


@pytest.mark.parametrize(
    "text",
    [
        "Text Ingrid that I am late.",
        "TEXT INGRID THAT I AM LATE!",
        'text, Ingrid, that: "i am late"',
    ],
)
def test_capitals_and_punctuation_change_nothing(engine, text):
    bare, written = parse(engine, "text ingrid that i am late"), parse(engine, text)
    assert written.intent == bare.intent
    assert [slot.text.lower() for slot in written.slots] == ["ingrid", "i am late"]


@pytest.mark.parametrize("time", ["at six p. m.", "at six p.m.", "at six pm"])
def test_an_abbreviation_keeps_its_last_dot(engine, time):
    [slot] = parse(engine, f"wake me {time.removesuffix('.')}.").slots
    assert slot.text.endswith(time.removeprefix("at "))


def test_a_batch_gives_the_results_of_single_parses(engine):
    texts = ["call Ingrid", "set a timer for ten minutes", "hm", "text Tom " + "all is well " * 150]
    batch = engine.finish([engine.prepare(ParseRequest(text=t)) for t in texts], None, "applied")
    for text, together in zip(texts, batch, strict=True):
        alone = parse(engine, text)
        assert frame(together) == frame(alone)
        assert together.intent.confidence == pytest.approx(alone.intent.confidence, abs=0.01)


def test_matches_are_null_empty_or_ranked(engine):
    assert parse(engine, "call Ingrid").slots[0].matches is None
    assert parse(engine, "call Ingrid", contacts(5, 11)).slots[0].matches == []
    [slot] = parse(engine, "call Ingrid", contacts(5, 11, (0.7, ("b",)), (0.9, ("a",)))).slots
    assert ([match.id for match in slot.matches], slot.ambiguous) == (["a", "b"], False)


def test_a_whole_entry_keeps_its_last_word_though_that_is_a_carrier(engine):
    spans = [Span("apps", 5, 13, "full", 1.0, ("a",))]
    [slot] = parse(engine, "open coin app", TextMatches(("apps",), spans)).slots
    assert (slot.text, slot.matches[0].id) == ("coin app", "a")


def test_a_match_of_one_word_is_no_match_of_the_whole_name(engine):
    [slot] = parse(engine, "call Ingrid Johnson", contacts(5, 11, (0.9, ("a",)))).slots
    assert (slot.text, slot.matches) == ("Ingrid Johnson", [])


@pytest.mark.parametrize(
    ("candidates", "ids"), [([], ["a", "b"]), (["b", "c"], ["b"]), (["c", "d"], ["a", "b"])]
)
def test_candidates_settle_a_tie_unless_someone_else_is_named(engine, candidates, ids):
    context = {"intent": "make_call", "expects": "person_name", "candidates": candidates}
    [slot] = parse(engine, "Ingrid", contacts(0, 6, (0.9, ("a", "b"))), context=context).slots
    assert ([match.id for match in slot.matches], slot.ambiguous) == (ids, len(ids) > 1)


@pytest.mark.parametrize(
    ("text", "intent", "expects", "expected"),
    [
        ("august", "make_call", "person_name", ("make_call", [("person_name", "august")])),
        ("august", "create_event", "date_time", ("create_event", [("date_time", "august")])),
        ("call me at six", "send_text", "message", ("send_text", [("message", "call me at six")])),
        ("take a photo", "make_call", "person_name", "take_photo"),
    ],
)
def test_the_previous_turn(engine, text, intent, expects, expected):
    found = frame(parse(engine, text, context={"intent": intent, "expects": expects}))
    assert expected in (found, found[0])


def test_a_context_that_the_model_lacks_is_named(engine):
    with pytest.raises(KithError, match=r"context\.expects"):
        parse(engine, "Ingrid", context={"expects": "person"})


def test_alternatives_are_other_intents_and_leave_the_frame_alone(engine):
    result = parse(engine, "go to pinterest", alternatives=3)
    frames = [result, *result.alternatives]
    assert len({each.intent.name for each in frames}) == 4
    assert sum(each.intent.confidence for each in frames) <= 1.001
    assert frame(result) == frame(parse(engine, "go to pinterest"))


def test_offsets_count_code_points_or_utf16(engine):
    text = "🙂 call Ingrid"
    assert parse(engine, text).slot("person_name").start == 7
    assert parse(engine, text, offsets="utf16").slot("person_name").start == 8


def test_a_slot_keeps_the_bracket_that_it_closes(engine):
    slot = parse(engine, "call (415) 555-0142.").slot("phone_no")
    assert (slot.text, slot.value) == ("(415) 555-0142", "4155550142")
