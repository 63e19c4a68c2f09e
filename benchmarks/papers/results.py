"""Keeps each finished run on disk, so that an experiment can be stopped and resumed."""

import json
import sys
import time
import zlib
from collections.abc import Callable, Iterable, Sequence
from pathlib import Path

from nlu_training.data.examples import Example
from nlu_training.evaluation.scoring import Prediction, score_predictions

Figures = dict[str, float]


class Results:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._runs: dict[str, Figures] = json.loads(path.read_text()) if path.exists() else {}

    def get(self, name: str, run: Callable[[], Figures]) -> Figures:
        if name not in self._runs:
            began = time.process_time()
            self._runs[name] = run() | {"seconds": round(time.process_time() - began)}
            print(name, self._runs[name], file=sys.stderr)
            self._path.parent.mkdir(parents=True, exist_ok=True)
            unfinished = self._path.with_suffix(".part")
            unfinished.write_text(json.dumps(self._runs, indent=1))
            unfinished.replace(self._path)
        return self._runs[name]


def fingerprint(rows: Sequence[Example]) -> str:
    """For the name of a run, so that runs on an earlier state of the data are not resumed."""
    return f"{zlib.crc32(repr(rows).encode()):08x}"


def figures(gold: Sequence[Example], predicted: Sequence[Prediction], prefix: str = "") -> Figures:
    scores = score_predictions(gold, predicted)
    return {
        f"{prefix}intent": round(100 * scores.intent_accuracy, 3),
        f"{prefix}slots": round(100 * scores.slot_f1, 3),
    }


def print_table(headings: Sequence[str], rows: Iterable[Sequence[str | float]]) -> None:
    for row in headings, ["---"] * len(headings), *rows:
        cells = (cell if isinstance(cell, str) else f"{cell:.2f}" for cell in row)
        print("|", " | ".join(cells), "|")
    print()
