from dataclasses import replace
from random import Random

from nlu_service.model.schema import IntentSchema, Schema, SlotSchema
from nlu_training.augment.mock_profiles import MockProfiles
from nlu_training.augment.quoting import Quoting
from nlu_training.augment.value_stock import ValueStock
from nlu_training.augment.variations import Variations
from nlu_training.data.examples import Corpus, Example, Mention

TEXT = Example(
    "text Odile that the bus is late",
    "send_text",
    (Mention("person", 5, 10), Mention("message", 16, 31)),
    phrasing=True,
)
OPEN = Example("go to Quill", "open", (Mention("app", 6, 11),), listed=("apps",))
VISIT = Example("go to Quill", "visit", (Mention("site", 6, 11),), unlisted=("apps",))
CORPUS = Corpus(
    "test",
    Schema(
        intents={
            "send_text": IntentSchema(slots=["person", "message"]),
            "open": IntentSchema(slots=["app"]),
            "visit": IntentSchema(slots=["site"]),
        },
        slots={
            "person": SlotSchema(personal_list="contacts"),
            "app": SlotSchema(personal_list="apps"),
            "message": SlotSchema(),
            "site": SlotSchema(),
        },
    ),
    [TEXT, OPEN, VISIT],
    slot_values={"person": ["Bram de Wit"], "site": ["quill.org"], "message": ["on my way"]},
    entries={"apps": ["Quill", "Ledger"], "contacts": ["Bram de Wit", "Noor Aziz"]},
    people_lists=("contacts",),
    dictated_slots=("message",),
    openers=["um"],
    closers=["please"],
)


def variations_of(corpus, swap_share):
    rng = Random(0)
    return Variations(corpus, ValueStock(corpus, swap_share, rng), swap_share, rng)


def share_matched(example, name, start, end):
    profiles = MockProfiles(CORPUS, seed=0)
    drawn = [profiles.fresh_matches(example).spans for _ in range(300)]
    found = [any((s.list, s.start, s.end) == (name, start, end) for s in spans) for spans in drawn]
    return sum(found) / len(found)


def test_a_mention_is_in_some_profiles_and_not_in_others():
    assert 0.4 < share_matched(TEXT, "contacts", 5, 10) < 0.75


def test_a_profile_never_contradicts_a_label_that_depends_on_it():
    assert share_matched(OPEN, "apps", 6, 11) == 1
    assert share_matched(VISIT, "apps", 6, 11) == 0


def test_an_odd_name_is_in_its_list_wherever_there_is_such_a_list():
    profiles, odd = MockProfiles(CORPUS, seed=0), replace(TEXT, odd_names=("contacts",))
    drawn = [profiles.fresh_matches(odd) for _ in range(300)]
    kinds = {
        ("contacts" in each.lists, any(s.list == "contacts" and s.start == 5 for s in each.spans))
        for each in drawn
    }
    assert kinds == {(True, True), (False, False)}


def test_variations_keep_their_mentions_on_the_values():
    variations = variations_of(CORPUS, 0.5)
    varied = [variations.vary(TEXT) for _ in range(200)]
    assert {"Odile", "Bram de Wit"} <= {example.values()[0] for example in varied}
    assert {example.wording() for example in varied} >= {"text _ that _", "um text _ that _"}


def test_no_filler_is_a_value_of_a_slot():
    soon = Example("wake me now", "visit", (Mention("site", 8, 11),))
    variations = variations_of(replace(CORPUS, train=[OPEN, soon], openers=[], closers=[]), 0.5)
    words = {word for _ in range(1000) for word in variations.vary(OPEN).wording().split()}
    assert "please" in words
    assert "now" not in words


def test_a_stumble_falls_outside_the_slots():
    variations = variations_of(replace(CORPUS, openers=[], hesitations=["uh"]), 0)
    varied = [variations.vary(TEXT) for _ in range(1000)]
    assert all(example.values() == TEXT.values() for example in varied)
    assert {example.wording() for example in varied} - {TEXT.wording()} == {
        "text uh _ that _",
        "text text _ that _",
        "text _ that uh _",
        "text _ that that _",
        "text, text _ that _",
        "text. text _ that _",
    }


def test_a_dictated_command_stays_one_message_though_the_profile_holds_its_entry():
    quoting, profiles = Quoting(CORPUS, Random(0)), MockProfiles(CORPUS, seed=0)
    quotes = {quoting.perhaps_quoting(TEXT) for _ in range(300)} - {TEXT}
    assert {each.values()[1] for each in quotes} == {"go to Quill", "go to Quill and go to Quill"}
    assert {(each.wording(), each.quoted[0]) for each in quotes} == {
        ("text _ that _", ("apps", "Quill"))
    }
    quoted = replace(TEXT, quoted=(("apps", "the bus"),))
    spans = [span for _ in range(50) for span in profiles.fresh_matches(quoted).spans]
    assert sum((span.list, span.start, span.end) == ("apps", 16, 23) for span in spans) > 15


def test_a_bare_name_is_never_swapped_for_an_address():
    variations = variations_of(CORPUS, 1.0)
    assert {variations.vary(VISIT).values()[0] for _ in range(100)} == {"Quill"}


def test_an_app_that_suits_the_rest_of_the_command_is_not_swapped():
    mentions = Mention("app", 5, 10), Mention("person", 20, 25)
    through = replace(TEXT, text="open Quill and text Odile", mentions=mentions)
    corpus = replace(CORPUS, train=[*CORPUS.train, through], slot_values={"app": ["Ledger"]})
    variations = variations_of(corpus, 0.5)
    assert {variations.vary(through).values()[0] for _ in range(100)} == {"Quill"}
    assert "Ledger" in {
        variations.vary(replace(OPEN, phrasing=True)).values()[0] for _ in range(100)
    }


def test_a_name_outside_the_slots_is_among_the_users_entries():
    text = "text Bram from Odile that the bus is late"
    mentions = Mention("person", 5, 9), Mention("message", 26, 41)
    varied = variations_of(CORPUS, 0.5).vary(replace(TEXT, text=text, mentions=mentions))
    assert ("contacts", "odile") in varied.quoted
