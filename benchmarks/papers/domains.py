"""The 2013 paper's Table 3."""

from functools import partial
from pathlib import Path

from benchmarks.papers.assistant_rows import public_rows, sample
from benchmarks.papers.baselines import Independent, lexical_rows
from benchmarks.papers.networks import joint
from benchmarks.papers.results import Figures, Results, figures, fingerprint, print_table
from nlu_training.data.examples import Example
from nlu_training.fit.options import Options

_DOMAINS = "communication", "calendar", "alarm", "notes"
_MOST_ROWS = 10_000


def four_domains(data: Path, results: Results) -> None:
    everything = public_rows(data, _DOMAINS)
    table: list[list[str | float]] = []
    for domain in _DOMAINS:
        rows = sample(everything, domain, _MOST_ROWS)
        runs = [
            results.get(
                f"{domain} {fingerprint(rows)}, {name}", partial(_run, rows, name == "joint")
            )
            for name in ("independent", "joint")
        ]
        errors = [100 - run["intent"] for run in runs]
        table.append([domain, f"{runs[0]['rows']:,}", *errors, *(run["slots"] for run in runs)])
    print_table(["Domain", "Rows", "SVM error", "TriCRF error", "CRF F1", "TriCRF F1"], table)


def _run(rows: list[Example], jointly: bool) -> Figures:
    tenth = len(rows) // 10
    test, dev, train = rows[:tenth], rows[tenth : 2 * tenth], rows[2 * tenth :]
    if jointly:
        predicted = joint(train, dev, Options(encoder="paper")).predict(test)
    else:
        predicted = Independent(lexical_rows(train), lexical_rows(dev)).predict(lexical_rows(test))
    return figures(test, predicted) | {"rows": len(rows)}
