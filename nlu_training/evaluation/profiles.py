"""Scores a model as users without a profile, and users with one, would meet it."""

from nlu_service.engine import Engine
from nlu_service.model.schema import Schema
from nlu_training.augment.mock_profiles import MockProfiles
from nlu_training.data.examples import Corpus
from nlu_training.data.readers import Dataset
from nlu_training.data.readers.corpus import people_lists_of, slot_values_of
from nlu_training.data.readers.source import slot_and_role
from nlu_training.evaluation.running import predict
from nlu_training.evaluation.scoring import Scores, score


def evaluate(engine: Engine, dataset: Dataset, seed: int) -> dict[str, Scores]:
    """`without_profile`, and `with_profile` if the model consults any list."""
    schema, examples = engine.schema, dataset.examples
    # A label that depends on an entry is wrong for a user who has none.
    plain = [example for example in examples if not example.listed]
    runs = {"without_profile": score(plain, predict(engine, plain))}
    if schema.lists:
        # A model of format 1 has a slot for each role, such as `city:from`.
        slots = {slot_and_role(name)[0]: about for name, about in schema.slots.items()}
        schema = Schema(intents=schema.intents, slots=slots)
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
    known = {slot_and_role(name)[0] for name in engine.schema.slots}
    slots = {m.slot for example in examples for m in example.mentions} - known
    return [
        f"The model does not know these {kind}, which count as errors: {', '.join(sorted(names))}."
        for kind, names in (("intents", intents), ("slots", slots))
        if names
    ]
