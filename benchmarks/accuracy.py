"""Accuracy of exported models on ATIS, SNIPS and MASSIVE.

    python -m benchmarks.accuracy DATA_DIR

Each finished run is kept in --runs, so the command can be stopped and started again.
"""

import json
import tempfile
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import mean
from typing import NamedTuple

import click

from nlu_service.engine import Engine
from nlu_service.model.bundle import Bundle, save_bundle
from nlu_training.data.examples import Corpus, Example
from nlu_training.data.readers import read_files
from nlu_training.data.readers.corpus import corpus_from_files, infer_schema
from nlu_training.data.readers.lending import lend_slots
from nlu_training.evaluation.running import predict
from nlu_training.evaluation.scoring import score
from nlu_training.export.bundling import bundled
from nlu_training.fit import trainer
from nlu_training.fit.options import Encoder, Options


class Row(NamedTuple):
    encoder: Encoder
    folder: str
    examples_an_intent: int | None = None


ROWS = {
    "atis": Row("cnn", "atis"),
    "snips": Row("cnn", "snips"),
    "massive": Row("cnn", "massive"),
    "snips-70": Row("cnn", "snips", 70),
    "snips-70-minilm": Row("minilm", "snips", 70),
}


def corpus_of(row: Row, data: Path) -> Corpus:
    corpus, _ = corpus_from_files([data / row.folder], row.folder)
    if row.examples_an_intent is None:
        return corpus
    taken: Counter[str] = Counter()
    first = []
    for example in corpus.train:
        taken[example.intent] += 1
        if taken[example.intent] <= row.examples_an_intent:
            first.append(example)
    schema = infer_schema(first)
    lend_slots(schema, first)
    # A team with so few examples has no development set either.
    return replace(corpus, train=first, dev=[], schema=schema)


def scores_of(bundle: Bundle, examples: list[Example]) -> dict[str, float]:
    with tempfile.TemporaryDirectory() as folder:
        save_bundle(bundle, Path(folder))
        scores = score(examples, predict(Engine(Path(folder)), examples))
    return {"intent": 100 * scores.intent_accuracy, "slots": 100 * scores.slot_f1}


def run(row: Row, data: Path, seed: int, split: str) -> dict[str, float]:
    corpus, options = corpus_of(row, data), Options(row.encoder, seed)
    examples = read_files([data / row.folder], "dev" if split == "dev" else "test").examples
    started = time.process_time()
    trained = trainer.fit(corpus, options)
    bundle = bundled(trained, corpus)
    seconds = time.process_time() - started
    in_floats = scores_of(bundled(trained, corpus, int8=False), examples)
    return {
        **scores_of(bundle, examples),
        **{f"float_{name}": figure for name, figure in in_floats.items()},
        "seconds": seconds,
    }


@click.command(help=__doc__)
@click.argument("data", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--row", "names", multiple=True, type=click.Choice(list(ROWS)))
@click.option("--seeds", default=3, show_default=True)
@click.option("--split", type=click.Choice(["test", "dev"]), default="test", show_default=True)
@click.option("--runs", type=click.Path(path_type=Path), default="runs/accuracy", show_default=True)
def main(data: Path, names: tuple[str, ...], seeds: int, split: str, runs: Path) -> None:
    runs.mkdir(parents=True, exist_ok=True)
    print(
        "| Row | Intent / slot F1 | Each seed | Before int8 | Processor time |\n" + "|---" * 5 + "|"
    )
    for name in names or ROWS:
        results = []
        for seed in range(seeds):
            kept = runs / f"{name}-{split}-{seed}.json"
            if not kept.exists():
                kept.write_text(json.dumps(run(ROWS[name], data, seed, split)))
            results.append(json.loads(kept.read_text()))
        means = {key: mean(result[key] for result in results) for key in results[0]}
        each = ", ".join(f"{result['intent']:.1f} / {result['slots']:.1f}" for result in results)
        print(
            f"| {name} | {means['intent']:.2f} / {means['slots']:.2f} | {each} "
            f"| {means['float_intent']:.2f} / {means['float_slots']:.2f} "
            f"| {means['seconds']:.0f} s |",
            flush=True,
        )


if __name__ == "__main__":
    main()
