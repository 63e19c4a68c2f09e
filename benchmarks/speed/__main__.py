"""`python -m benchmarks.speed`. Needs wrk, hey and redis-server, and a machine that is idle."""

import sys
from collections import defaultdict
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import click
from platformdirs import user_cache_path
from psutil import Process

from benchmarks.speed import baselines
from benchmarks.speed.contenders import baseline, ours, running_rasa
from benchmarks.speed.load import Run, Target, at_rate, closed_loop
from benchmarks.speed.report import (
    ANONYMOUS,
    DISTILBERT,
    FLOOR,
    OURS,
    RASA,
    REDIS,
    Figures,
    print_report,
)
from benchmarks.speed.stages import time_stages
from benchmarks.speed.workload import Workload, load_workload
from harness.redis_server import RedisServer
from harness.services import Services
from nlu_service.engine import Engine

FULL_LOAD_CONNECTIONS = 32


@click.command()
@click.option("--rasa", metavar="URL", help="A Rasa 3.6 server on this machine.")
@click.option("--model", type=click.Path(path_type=Path), help="Instead of the shipped assistant.")
@click.option("--rounds", default=5, show_default=True, help="Each figure is their median.")
@click.option("--seconds", default=3, show_default=True, help="The length of one run.")
@click.option(
    "--distilbert-dir",
    type=click.Path(path_type=Path),
    default=user_cache_path("kith") / "distilbert",
    help="Where the exported DistilBERT is kept.",
)
def main(
    rasa: str | None, model: Path | None, rounds: int, seconds: int, distilbert_dir: Path
) -> None:
    workload, engine = load_workload(), Engine(model)
    if not (distilbert_dir / baselines.NETWORK).exists():
        from benchmarks.speed.distilbert_export import export_distilbert

        export_distilbert(distilbert_dir, engine.schema)
    stages = time_stages(engine, baselines.Distilbert(distilbert_dir), workload, rounds)

    with ExitStack() as stack:
        enter = stack.enter_context
        scratch = Path(enter(TemporaryDirectory()))
        options = [f"--model={model}"] if model else []
        redis = enter(RedisServer(scratch / "redis"))
        services, on_sqlite = enter(ours(scratch / "on-sqlite", workload, *options))
        _, on_redis = enter(ours(scratch / "on-redis", workload, *options, f"--store={redis.url}"))
        on_redis.processes.append(Process(redis.process.pid))
        targets = {
            OURS: on_sqlite,
            REDIS: on_redis,
            ANONYMOUS: replace(on_sqlite, headers={}),
            FLOOR: enter(baseline("floor")),
            DISTILBERT: enter(baseline("distilbert", DISTILBERT_DIR=str(distilbert_dir))),
        } | ({RASA: running_rasa(rasa)} if rasa else {})

        runs = _interleaved_runs(targets, workload, rounds, seconds)
        _, *workers = on_sqlite.processes
        memory = {worker.cmdline()[-1]: worker.memory_info().rss / 1e6 for worker in workers}
        first_parse_ms = _first_parse_ms(services, workload)
        print_report(Figures(targets, runs, stages, first_parse_ms, memory))


def _interleaved_runs(
    targets: dict[str, Target], workload: Workload, rounds: int, seconds: int
) -> dict[tuple[str, str], list[Run]]:
    def bodies(name: str, texts: list[str]) -> list[dict[str, object]]:
        # With this field a parse that lost its personalization fails, and so does the run.
        required = {"require_personalization": True} if name in (OURS, REDIS) else {}
        return [{"text": text, **required} for text in texts]

    runs: dict[tuple[str, str], list[Run]] = defaultdict(list)
    batches = [{"requests": bodies(OURS, batch)} for batch in workload.batches()]
    middling = sorted(workload.texts, key=len)[len(workload.texts) // 2]
    for name, target in targets.items():
        closed_loop(target, bodies(name, workload.texts), 1, seconds)  # warms up
    for number in range(rounds):
        print(f"Round {number + 1} of {rounds}", file=sys.stderr)
        for name, target in targets.items():
            for load, connections in ("alone", 1), ("full", FULL_LOAD_CONNECTIONS):
                run = closed_loop(target, bodies(name, workload.texts), connections, seconds)
                runs[name, load].append(run)
        target, half = targets[OURS], runs[OURS, "full"][-1].per_second / 2
        runs[OURS, "half"].append(at_rate(target, bodies(OURS, [middling])[0], half, seconds))
        batching = replace(target, url=f"{target.url}/batch")
        runs[OURS, "batch"].append(closed_loop(batching, batches, 4, seconds))
        for length in 200, 2000:
            long = bodies(OURS, workload.long_texts(length))
            runs[OURS, str(length)].append(closed_loop(target, long, 1, seconds))
    return runs


def _first_parse_ms(services: Services, workload: Workload) -> float:
    """The token is new as well, so both services verify its signature."""
    times = []
    for text in workload.texts[:20]:
        body = {"text": text, "require_personalization": True}
        reply = services.post("/parse", services.new_user(workload.profile), body)
        times.append(reply.raise_for_status().elapsed.total_seconds() * 1000)
    return float(median(times))


if __name__ == "__main__":
    main()
