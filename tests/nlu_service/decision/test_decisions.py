"""The shipped assistant's decisions."""

from dataclasses import replace

import pytest

from kith import InvalidInput, Parser, Profile
from nlu_common.wire.requests import ParseRequest
from nlu_common.wire.spans import TextMatches
from nlu_service.engine import DEFAULT_ACT_CONFIDENCE, Engine
from nlu_service.interpreter import Interpreter
from nlu_service.model.bundle import load_bundle, shipped_assistant

NOW = "2027-03-01T09:00:00+00:00"
PROFILE = Profile(
    {
        "contacts": [
            "Ida Moss",
            "Olaf Berg",
            "Lea Chen",
            "Lea Rivera",
            "Catherine Cruz",
            "Mom",
            "City Dental",
        ]
    }
)


@pytest.fixture(scope="module")
def parser():
    return Parser()


PLAIN = {
    "en": "ring Ida|call my mum|remind me to buy stamps|set an alarm for 6:30 am|yes"
    "|please do not turn off the alarm|call Ida and Olaf|text Ida and tell her I am home"
    "|alright, umm, ring Olaf|set an, set an alarm for 9 am|text Ida to bring the ladder",
    "de": "ruf Ida an|weck mich morgen um 7 Uhr|stell einen Timer auf zehn Minuten|ja"
    "|wie wird das Wetter morgen|schalte Bluetooth aus",
    "es": "llama a Olaf|despiértame mañana a las 7|pon un temporizador de diez minutos|sí"
    "|qué tiempo hará mañana|desactiva el bluetooth",
    "fr": "appelle Ida|réveille-moi demain à 7 heures|mets un minuteur de dix minutes|oui"
    "|quel temps fera-t-il demain|désactive le bluetooth",
}


@pytest.mark.parametrize(
    ("language", "text"), [(code, text) for code in PLAIN for text in PLAIN[code].split("|")]
)
def test_a_plain_command_is_acted_on(parser, language, text):
    result = parser.parse(text, PROFILE, now=NOW, language=language)
    assert (result.decision, result.reasons, result.then) == ("act", [], [])
    assert result.intent.confidence >= result.confidence > 0.8


@pytest.mark.parametrize(
    ("plain", "text", "reason"),
    [
        ("ring Ida", "ring Lea", "ambiguous_match"),
        ("ring Catherine", "ring Kathryn", "guessed_match"),
        ("ring Ida", "ring Wendell", "not_in_list"),
        ("ring Ida", "ring her", "reference"),
        ("text Ida I am home", "forward it to Ida", "reference"),
        ("ring Ida", "ring Ida when I get to work", "condition"),
        ("cancel my gym alarm", "cancel all my alarms except the gym one", "exception"),
        ("cancel my gym alarm", "cancel all my alarms", "needs_confirmation"),
        ("cancel my gym alarm", "discreetly cancel my gym alarm", "unexplained_words"),
        ("text Ida the oven is on", "text Ida the oven is on. Pause the music.", "run_on"),
        ("text Ida the oven is on", "text Ida", "missing_slot"),
        ("set an alarm for 9 am", "set an alarm for", "missing_slot"),
        ("move my 7 am alarm to 8 am", "change my 7 am alarm", "missing_slot"),
        ("ring Ida", "open Calendar and call Ida", "run_on"),
        ("ring Ida and Olaf", "ring Ida er Olaf", None),
        ("ring Ida and City Dental", "ring Ida from City Dental", "unexplained_words"),
        ("ring Ida and City Dental", "ring Ida at City Dental", "unexplained_words"),
        ("ring Ida", "ring Ida, I mean", None),
        ("text Ida yes", "text Ida yes and Olaf no", None),
    ],
)
def test_what_keeps_a_frame_from_being_acted_on(parser, plain, text, reason):
    """Each text has a twin that is `act`, so a model that never acts fails too."""
    assert parser.parse(plain, PROFILE, now=NOW).decision == "act"
    result = parser.parse(text, PROFILE, now=NOW)
    assert result.decision != "act"
    assert reason in (None, *result.reasons)


@pytest.mark.parametrize(
    ("language", "text", "slots"),
    [
        ("en", "remind me not to take the bridge", ["not to take the bridge"]),
        ("en", "ring Ida, no, Olaf", ["Olaf"]),
        ("en", "text Ida to pick up her phone", ["Ida", "pick up her phone"]),
        ("en", "add rice and onions to my shopping list", ["rice", "onions"]),
        ("de", "setz Reis und Zwiebeln auf die Einkaufsliste", ["Reis", "Zwiebeln"]),
        ("de", "setze Kaffee und Milch auf meine Einkaufsliste", ["Kaffee", "Milch"]),
        ("de", "schreib Käse, Eier und Senf auf meine Einkaufsliste", ["Käse", "Eier", "Senf"]),
        ("es", "añade arroz y cebollas a la lista de la compra", ["arroz", "cebollas"]),
        (
            "es",
            "pon queso, huevos y mostaza en la lista de la compra",
            ["queso", "huevos", "mostaza"],
        ),
        ("fr", "ajoute du riz et des oignons à ma liste de courses", ["riz", "oignons"]),
    ],
)
def test_the_slots_hold_the_words_that_matter(parser, language, text, slots):
    result = parser.parse(text, PROFILE, now=NOW, language=language)
    assert [slot.text for slot in result.slots if slot.name != "list_name"] == slots


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "it's too loud"),
        ("de", "mach nicht so laut"),
        ("de", "stell den Bildschirm nicht so hell"),
        ("es", "no tan fuerte por favor"),
        ("fr", "c'est trop fort"),
    ],
)
def test_a_complaint_asks_for_the_opposite(parser, language, text):
    assert parser.parse(text, language=language).slots[-1].value == "down"


@pytest.mark.parametrize(
    ("text", "intents"),
    [
        ("call Ida and open Slack", ["make_call", "open_application"]),
        ("close Slack open Chrome", ["close_application", "open_application"]),
        ("open Slack and close Chrome", ["open_application", "close_application"]),
        ("open Slack and upload the agenda", ["open_application", "out_of_scope"]),
        ("don't ring Ida text her", ["cancel", "send_text"]),
    ],
)
def test_two_requests_are_two_commands(parser, text, intents):
    assert [each.intent.name for each in parser.parse(text, PROFILE).commands] == intents


def test_a_model_of_format_2_acts_on_plain_commands_but_not_where_more_may_hide():
    bundle = replace(load_bundle(shipped_assistant()), format_version=2)
    interpreter = Interpreter(bundle, DEFAULT_ACT_CONFIDENCE)

    def reasons(text):
        prepared = interpreter.prepare(ParseRequest(text=text))
        return interpreter.finish([prepared], [TextMatches((), [])], "anonymous")[0].reasons

    assert reasons("text Ida the oven is on") == []
    assert "old_model" in reasons("ring Ida, no, Olaf")


@pytest.mark.parametrize(
    ("language", "text"),
    [("en", "remind me never to lend him the saw"), ("es", "recuérdame no coger el puente")],
)
def test_a_task_that_has_lost_its_negation_is_not_acted_on(language, text):
    result = Parser(act_confidence=0).parse(text, language=language)
    assert result.slots[0].text.startswith(("never", "no ")) or result.decision == "confirm"


def test_a_withdrawal_that_goes_on_to_a_verb_of_one_word_is_not_acted_on_alone(parser):
    for whole in "no escribas a Olaf", "no, cancela":
        assert parser.parse(whole, PROFILE, language="es").decision == "act"
    result = parser.parse("no escribas a Olaf, llámalo", PROFILE, language="es")
    assert result.then or result.decision == "confirm"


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
    [result] = engine.finish(
        [engine.prepare(ParseRequest(text="call Sarah"))], None, personalization
    )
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
