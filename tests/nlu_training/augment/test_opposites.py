from random import Random

import pytest

from nlu_service.model.schema import IntentSchema, Parameter, Schema, SlotSchema
from nlu_training.augment.descriptions import descriptions, named_values
from nlu_training.augment.mock_profiles import MockProfiles, Renaming
from nlu_training.augment.opposites import Opposites
from nlu_training.data.examples import Corpus, Example, Mention


def intent(*lists, **fields):
    return IntentSchema(slots=["thing"], parameters={"thing": Parameter(lists=lists)}, **fields)


SCHEMA = Schema(
    intents={
        "start": intent("pumps", tool={"description": "Run a pump. It must be primed."}),
        "stop": intent("pumps"),
        "vent": intent("valves"),
        "setSpeed": IntentSchema(
            slots=["speed"],
            parameters={"speed": Parameter(choices=["very_slow", "fast"], implied=True)},
        ),
    },
    slots={"thing": SlotSchema(), "speed": SlotSchema()},
)


def said(name, wording, thing):
    start = wording.index("{}")
    return Example(wording.format(thing), name, (Mention("thing", start, start + len(thing)),))


ON, OFF = said("start", "turn on the {}", "sump"), said("stop", "turn off the {}", "sump")
VENT = said("vent", "turn loose the {}", "relief")
FAST = Example("run it fast", "setSpeed", choices=(("speed", "fast"),))
CORPUS = Corpus(
    "plant",
    SCHEMA,
    [
        *(ON, said("start", "switch the {} on", "feed"), OFF, VENT, FAST),
        said("stop", "switch the {} off", "feed"),
        Example("run it gently", "setSpeed", choices=(("speed", "very_slow"),)),
    ],
)


@pytest.fixture
def opposites():
    return Opposites(CORPUS, ["zebra"], Random(0))


def test_the_deciding_word_is_dropped_misspelt_or_replaced(opposites):
    made = [opposites.undecided(OFF) for _ in range(100)]
    assert {(each.stance, *each.values()) for each in made} == {("incomplete", "sump")}
    texts = {" ".join(each.text.split()) for each in made}
    assert texts > {"turn the sump", "turn of the sump", "turn zebra the sump"}
    assert OFF.text not in texts
    assert opposites.deciding_words["start"] == {"on"}


def test_an_intent_on_other_lists_is_no_rival(opposites):
    assert opposites.undecided(VENT) is None


def test_a_sentence_is_whole_without_an_optional_value(opposites):
    texts = {opposites.undecided(FAST).text.strip() for _ in range(100)}
    assert "run it zebra" in texts and "run it" not in texts


def test_a_schema_gives_its_descriptions_and_values_as_examples():
    assert [(each.text, each.slots_known) for each in descriptions(SCHEMA)] == [
        ("Run a pump", False)
    ]
    named = {each.text: each.choices for each in named_values(SCHEMA)}
    assert named["set Speed very slow"] == named["very slow"] == (("speed", "very_slow"),)


def test_a_renamed_thing_is_always_in_its_own_intents_list_and_in_no_other():
    renaming, profiles = Renaming(CORPUS, ["zebra"], Random(0)), MockProfiles(CORPUS, 0)
    renamed = [each for _ in range(60) if (each := renaming.perhaps_renamed(VENT)) != VENT]
    assert {"sump", "zebra"} < {each.values()[0] for each in renamed}
    for example in renamed:
        place = example.mentions[0].start, example.mentions[0].end
        spans = profiles.fresh_matches(example).spans
        assert {span.list for span in spans if (span.start, span.end) == place} == {"valves"}
