"""Scores a model as users without a profile, and users with one, would meet it."""

from nlu_service.engine import Engine
from nlu_training.augment.mock_profiles import MockProfiles
from nlu_training.data.examples import Corpus
from nlu_training.data.readers import Dataset
from nlu_training.data.readers.corpus import people_lists_of, slot_values_of
from nlu_training.evaluation.running import predict
from nlu_training.evaluation.scoring import Scores, score


def evaluate(engine: Engine, dataset: Dataset, seed: int) -> dict[str, Scores]:
    """`without_profile`, and `with_profile` if the model consults any list."""
    schema, examples = engine.schema, dataset.examples
    # A label that depends on an entry is wrong for a user who has none.
    plain = [example for example in examples if not example.listed]
    runs = {"without_profile": score(plain, predict(engine, plain))}
    if schema.lists:
        corpus = Corpus(
            engine.name,
            schema,
            examples,
            slot_values=slot_values_of(dataset, schema),
            people_lists=people_lists_of(schema),
        )
        profiles = MockProfiles(corpus, seed)
        runs["with_profile"] = score(examples, predict(engine, examples, profiles.honest_matches))
    return runs


def unknown_labels(engine: Engine, dataset: Dataset) -> list[str]:
    """Notes on the labels that this model can never predict."""
    examples = dataset.examples
    intents = {example.intent for example in examples} - engine.schema.intents.keys()
    slots = {m.slot for example in examples for m in example.mentions} - engine.schema.slots.keys()
    return [
        f"The model does not know these {kind}, which count as errors: {', '.join(sorted(names))}."
        for kind, names in (("intents", intents), ("slots", slots))
        if names
    ]
