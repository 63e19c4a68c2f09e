"""The shipped assistant's decisions."""

import pytest

from kith import InvalidInput, Parser, Profile
from nlu_common.wire.requests import ParseRequest
from nlu_service.engine import Engine

NOW = "2027-03-01T09:00:00+00:00"
PROFILE = Profile(
    {"contacts": ["Ida Moss", "Olaf Berg", "Lea Chen", "Lea Rivera", "Catherine Cruz", "Mom"]}
)


@pytest.fixture(scope="module")
def parser():
    return Parser()


@pytest.mark.parametrize(
    "text",
    [
        "ring Ida",
        "call my mum",
        "remind me to buy stamps",
        "set an alarm for 6:30 am",
        "yes",
        "please do not turn off the alarm",
        "call Ida and Olaf",
        "text Ida and tell her I am home",
    ],
)
def test_a_plain_command_is_acted_on(parser, text):
    result = parser.parse(text, PROFILE, now=NOW)
    assert (result.decision, result.reasons) == ("act", [])
    assert result.intent.confidence >= result.confidence > 0.8


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("ring Lea", "ambiguous_match"),
        ("ring Kathryn", "guessed_match"),
        ("ring Wendell", "not_in_list"),
        ("ring her", "reference"),
        ("ring Ida when I get to work", "condition"),
        ("cancel all my alarms except the gym one", "exception"),
        ("text Ida the oven is on and open the garage", "run_on"),
        ("remind me not to take the bridge", None),
        ("text Ida sorry, wrong number", None),
        ("set an alarm for", None),
        ("surreptitiously delete all my alarms", None),
    ],
)
def test_what_keeps_a_frame_from_being_acted_on(parser, text, reason):
    result = parser.parse(text, PROFILE, now=NOW)
    if reason:
        assert result.decision == "confirm" and reason in result.reasons
    else:
        # Either the frame accounts for the words that matter, or it is not acted on.
        kept = " ".join(slot.text for slot in result.slots)
        assert result.decision != "act" or kept in (
            "not to take the bridge",
            "Ida sorry, wrong number",
        )


@pytest.mark.parametrize(
    "text",
    [
        "open Calendar and call Ida",
        "open Slack and close Chrome",
        "ring Ida er Olaf",
        "text Ida yes and Olaf no",
    ],
)
def test_two_requests_are_never_acted_on_as_one(parser, text):
    result = parser.parse(text, PROFILE)
    assert result.then or len(result.slots) == 1 or result.decision != "act"


@pytest.mark.parametrize(("way", "role"), [("up", "more"), ("down", "less")])
def test_an_amount_has_the_direction_that_was_said(parser, way, role):
    for text in f"turn {way} the volume by 7", f"turn the brightness {way} by 40 percent":
        assert parser.parse(text).slots[-1].role == role


def test_a_time_without_a_clock_has_no_value_to_act_on(parser):
    assert parser.parse("set an alarm for 6:30 am").reasons == ["no_value"]


def test_each_command_has_its_own_decision_and_offsets_in_the_whole_text(parser):
    text = "🙂 pause the music and then ring Lea"
    first, second = parser.parse(text, PROFILE, offsets="utf16").commands
    assert (first.intent.name, first.slots, first.decision) == ("pause_music", [], "act")
    assert (second.slots[0].start, second.decision) == (text.index("Lea") + 1, "confirm")


def test_more_than_five_commands_are_deferred(parser):
    five = "ring Ida and pause the music and take a photo and restart the phone and ring Olaf"
    assert len(parser.parse(five, PROFILE).commands) == 5
    commands = parser.parse(f"{five} and check the weather", PROFILE).commands
    assert [(each.decision, "too_many_commands" in each.reasons) for each in commands] == [
        ("defer", True)
    ] * 5


def test_an_intent_that_does_not_apply_is_deferred_and_not_forced(parser):
    result = parser.parse("ring Ida", PROFILE, intents=["affirm", "deny"])
    assert (result.intent.name, result.decision) == ("make_call", "defer")
    assert parser.parse("yes", intents=["affirm", "deny"]).decision == "act"
    with pytest.raises(InvalidInput, match=r"intents\[1\]"):
        parser.parse("yes", intents=["affirm", "agree"])


@pytest.mark.parametrize("personalization", ["unavailable", "throttled"])
def test_nothing_is_acted_on_while_the_lists_are_out_of_reach(personalization):
    engine = Engine()
    [result] = engine.finish([engine.prepare(ParseRequest(text="ring Ida"))], None, personalization)
    assert (result.decision, result.reasons) == ("confirm", ["lists_unavailable"])


def test_one_setting_moves_the_line_and_no_other_reason():
    assert Parser(act_confidence=1).parse("wake me at six", now=NOW).reasons == ["uncertain"]
    assert Parser(act_confidence=0).parse("ring Lea", PROFILE).decision == "confirm"


def test_an_alternative_is_never_acted_on(parser):
    result = parser.parse("go to pinterest", alternatives=3)
    assert [each.decision != "act" for each in result.alternatives] == [True] * 3


def test_a_batch_may_mix_languages_and_keeps_its_order(parser):
    texts = {
        "de": "ruf bitte Ida an",
        "en": "ring Ida",
        "es": "llama a Ida",
        "fr-CA": "appelle Ida",
    }
    items = [{"text": text, "language": tag} for tag, text in texts.items()] * 2
    results = parser.parse_batch(items, PROFILE)
    assert [(each.text, each.intent.name) for each in results] == [
        (item["text"], "make_call") for item in items
    ]


def test_another_language_than_the_requests_is_deferred(parser):
    assert parser.parse("stell bitte einen Wecker für morgen früh").decision == "defer"
    assert parser.parse("what is the weather like tomorrow", language="de").decision == "defer"


def test_a_language_that_is_not_served_names_those_that_are(parser):
    with pytest.raises(InvalidInput, match="ja is not served; use en, de, es, fr"):
        parser.parse("こんにちは", language="ja-JP")
