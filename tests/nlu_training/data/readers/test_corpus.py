import pytest

from nlu_common.errors import KithError
from nlu_training.data.readers.corpus import corpus_from_files

TRIPS = """
    nlu:
    - intent: fly
      metadata: {domain: travel}
      examples: |
        - fly to [NYC]{"entity": "city", "role": "to"} from [Oslo](city) [today](when)
    - intent: call
      examples: |
        - call [Ann](who), not [Bo]{"entity": "who", "role": "excluded"}
    - synonym: New York
      examples: |
        - NYC
    - lookup: city
      examples: |
        - Lima
    - lookup: contacts
      examples: |
        - Bo Li
    """


def test_the_schema_follows_from_the_examples_and_options(write):
    corpus, notes = corpus_from_files(
        [write("nlu.yml", TRIPS)],
        "trips",
        personal={"city": "places", "who": "contacts"},
        slot_types={"when": "date_time"},
    )
    schema = corpus.schema
    assert {name: (i.domain, i.slots) for name, i in schema.intents.items()} == {
        "call": (None, ["who"]),
        "fly": ("travel", ["city", "when"]),
    }
    assert [i.roles for i in schema.intents.values()] == [{}, {"city": ["to"]}]
    assert schema.slots["city"].personal_list == "places"
    assert schema.slots["when"].type == "date_time"
    assert [name for name, s in schema.slots.items() if s.canonical("nyc")] == ["city"]
    assert corpus.slot_values == {"city": ["Lima"], "who": ["Bo Li"]}
    assert corpus.lexicons["city"] == ["Lima"]
    assert corpus.people_lists == ("contacts",)
    assert notes == []


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"personal": {"citty": "places"}}, "did you mean city"),
        ({"slot_types": {"x": "duration"}}, "they mark city, when, who"),
        ({"personal": {"city": "My Places"}}, "no list name"),
    ],
)
def test_a_wrong_option_is_explained(write, options, message):
    with pytest.raises(KithError, match=message):
        corpus_from_files([write("nlu.yml", TRIPS)], "trips", **options)


def test_a_condition_must_name_what_the_model_has(write):
    path = write("nlu.yml", TRIPS.replace("domain: travel", "expects: seat"))
    with pytest.raises(KithError, match="`expects: seat`, which is not a slot"):
        corpus_from_files([path], "trips")
