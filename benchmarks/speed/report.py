"""Prints the figures as Markdown tables."""

from collections.abc import Iterable, Sequence
from dataclasses import astuple, dataclass
from statistics import median

from benchmarks.speed.load import Run, Target
from benchmarks.speed.stages import DECODER, NETWORK, Stages
from benchmarks.speed.workload import BATCH

OURS, REDIS, ANONYMOUS = "kith on SQLite", "kith on Redis", "kith with no token"
FLOOR, DISTILBERT, RASA = "FastAPI echo", "DistilBERT int8", "Rasa 3.6"


@dataclass
class Figures:
    """`runs` has each round's run, by contender and kind of load."""

    targets: dict[str, Target]
    runs: dict[tuple[str, str], list[Run]]
    stages: Stages
    first_parse_ms: float
    worker_megabytes: dict[str, float]

    def typical(self, name: str, load: str) -> Run:
        return Run(*map(median, zip(*map(astuple, self.runs[name, load]), strict=True)))


def print_report(figures: Figures) -> None:
    columns = "p50 ms", "p99 ms", "Requests/s", "For each core", "Memory MB", "Start s"
    _table(["Server", *columns], (_server_row(figures, name) for name in figures.targets))
    _table(["Measure", "Result", "From"], _ratios(figures))
    first, warm = figures.stages.first, figures.stages.warm
    rest = 1e6 / figures.typical(OURS, "alone").per_core - sum(warm.values())
    rows = [(stage, f"{warm[stage]:.0f}", f"{first[stage]:.0f}") for stage in warm]
    rows.append(("The rest: HTTP twice, tokens, store, logs, metrics", f"{rest:.0f}", ""))
    _table(["Stage", "µs of CPU", "With every word new"], rows)


def _server_row(figures: Figures, name: str) -> list[str]:
    target = figures.targets[name]
    alone, full = figures.typical(name, "alone"), figures.typical(name, "full")
    return [
        name,
        *(f"{value:.2f}" for value in (alone.p50_ms, alone.p99_ms)),
        *(f"{value:,.0f}" for value in (full.per_second, full.per_core, target.megabytes())),
        f"{target.start_seconds:.2f}" if target.start_seconds else "",
    ]


def _ratios(figures: Figures) -> Iterable[tuple[str, str, str]]:
    def ratio(measure: str, above: float, below: float, unit: str) -> tuple[str, str, str]:
        digits = 2 if unit == "ms" else 0
        return measure, f"{above / below:.1f}×", f"{above:,.{digits}f} / {below:,.{digits}f} {unit}"

    alone, full, half, batch, short, long = (
        figures.typical(OURS, load) for load in ("alone", "full", "half", "batch", "200", "2000")
    )
    yield ratio("p50 against the floor", alone.p50_ms, figures.typical(FLOOR, "alone").p50_ms, "ms")
    load = f"half load ({half.per_second:,.0f}/s)"
    yield ratio(f"p99 against p50 at {load}", half.p99_ms, half.p50_ms, "ms")
    if RASA in figures.targets:
        theirs = figures.typical(RASA, "full").per_core
        yield ratio("Requests for each core against Rasa", full.per_core, theirs, "a second")
    model = figures.stages.warm[NETWORK] + figures.stages.warm[DECODER]
    yield ratio("DistilBERT against network and decoder", figures.stages.distilbert, model, "µs")
    texts = batch.per_second * BATCH
    yield ratio(f"Batches of {BATCH} against single requests", texts, full.per_second, "texts/s")
    yield ratio("The same, for each core", batch.per_core * BATCH, full.per_core, "texts/s")
    yield ratio("2,000 characters against 200", long.p50_ms, short.p50_ms, "ms")
    yield "A user whose index is not cached", f"{figures.first_parse_ms:.0f} ms", "median of 20"
    for name, megabytes in figures.worker_megabytes.items():
        yield f"Memory of one {name} worker", f"{megabytes:.0f} MB", "resident, after the load"


def _table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> None:
    for row in header, ["---"] * len(header), *rows:
        print(f"| {' | '.join(row)} |")
    print()
