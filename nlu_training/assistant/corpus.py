"""Puts the public rows and the written examples together."""

import math
import re
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from random import Random

from nlu_common.errors import KithError
from nlu_service.model.schema import EXCLUDED, RETRACTED, Schema
from nlu_training.assistant.choosing import choose, sentence_key
from nlu_training.assistant.gibberish import gibberish
from nlu_training.assistant.lists import fill_lists
from nlu_training.assistant.public import PublicData
from nlu_training.assistant.recipe import OUT_OF_SCOPE, Recipe, read_recipe
from nlu_training.data.examples import Corpus, Example
from nlu_training.data.readers import Dataset, read_files
from nlu_training.data.readers.source import read_text

# Ours are the only examples of loose speech, so even where public data is rich they count twice.
_LEAST_REPEATS = 2
_MOST_REPEATS = 4
_MARK = re.compile(r"\[([^\]]*)\]\([^)]*\)")


def load_recipe(path: Path, data_dir: Path, public: PublicData | None = None) -> Corpus:
    """Our own examples are in the folders `examples` and `dev`, beside the recipe."""
    recipe = read_recipe(path)
    schema = recipe.model_schema
    written = read_written(path.parent / "examples", schema)
    written_dev = read_written(path.parent / "dev", schema).examples
    public = public or PublicData(recipe, data_dir)

    measured = [each.row.text for each in public.rows if each.row.split != "train"]
    measured += [example.text for example in written_dev]
    barred = {sentence_key(text) for text in [*measured, *_held_out(recipe, path.parent)]}
    train, stand_ins = choose(
        public.kept("train"), public.convert, recipe.cap, barred, recipe.uncapped, recipe.stand_ins
    )

    dev_share = recipe.dev_rows / max(len(train), 1)
    sizes = Counter(example.intent for example in train)
    dev, _ = choose(public.kept("dev"), public.convert, lambda i: math.ceil(sizes[i] * dev_share))

    own = [replace(example, phrasing=True) for example in written.examples]
    own = [example for example in own if sentence_key(example.text) not in barred]
    train += _repeated(own, sizes, recipe.least_rows)
    train += [noise for noise in _noise(recipe) if sentence_key(noise.text) not in barred]

    corpus = Corpus(
        recipe.name,
        schema,
        train,
        dev + written_dev,
        stand_ins=stand_ins,
        dictated_slots=recipe.dictated_slots,
        openers=written.lookups.get("openers", []),
        closers=written.lookups.get("closers", []),
        hesitations=written.lookups.get("hesitations", []),
    )
    fill_lists(corpus, recipe, written.lookups, data_dir)
    return corpus


def read_written(folder: Path, schema: Schema) -> Dataset:
    """A folder of Rasa YAML files, checked against the schema."""
    dataset = read_files([folder]) if folder.is_dir() else Dataset()
    for number, example in enumerate(dataset.examples):
        intent = schema.intents.get(example.intent)
        if not intent:
            raise KithError(f"{folder}: the recipe has no intent {example.intent}")
        where = f"{folder}: {example.text!r}: {example.intent}"
        for mention in example.mentions:
            if mention.slot not in intent.slots:
                raise KithError(f"{where} has no slot {mention.slot}")
            if mention.role not in {None, EXCLUDED, RETRACTED, *intent.roles.get(mention.slot, [])}:
                raise KithError(f"{where} has no role {mention.role} for {mention.slot}")
        dataset.examples[number] = replace(example, domain=intent.domain)
    return dataset


def _held_out(recipe: Recipe, folder: Path) -> Iterator[str]:
    """The last column of each line, without its slot marks."""
    for pattern in recipe.held_out:
        for path in sorted(folder.glob(pattern)):
            for line in read_text(path).splitlines():
                yield _MARK.sub(r"\1", line.rpartition("\t")[2])


def _repeated(written: list[Example], public: Counter[str], least_rows: int) -> list[Example]:
    """Repeats the examples of intents with little public data, which would else be drowned."""
    sizes = Counter(example.intent for example in written)
    repeats = {
        intent: min(max(round((least_rows - public[intent]) / size), _LEAST_REPEATS), _MOST_REPEATS)
        for intent, size in sizes.items()
    }
    return [example for example in written for _ in range(repeats[example.intent])]


def _noise(recipe: Recipe) -> Iterator[Example]:
    rng = Random(0)
    for _ in range(recipe.gibberish_rows):
        domain = recipe.model_schema.intents[OUT_OF_SCOPE].domain
        yield Example(gibberish(rng), OUT_OF_SCOPE, domain=domain)
