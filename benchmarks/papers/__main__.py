"""Runs one experiment and prints its table: python -m benchmarks.papers NAME --data DIR"""

from pathlib import Path

import click
import torch

from benchmarks.papers import atis, domains, personal
from benchmarks.papers.results import Results

_EXPERIMENTS = {
    "slots": atis.slot_filling,
    "joint": atis.joint_training,
    "domains": domains.four_domains,
    "personal": personal.baseline_against_personalized,
    "coverage": personal.profile_coverage,
}


@click.command()
@click.argument("experiment", type=click.Choice(list(_EXPERIMENTS)))
@click.option("--data", required=True, type=click.Path(exists=True, path_type=Path))
@click.option(
    "--runs",
    default="runs/papers",
    show_default=True,
    type=click.Path(path_type=Path),
    help="Keeps the finished runs. Delete it to measure again.",
)
def main(experiment: str, data: Path, runs: Path) -> None:
    torch.set_num_threads(1)
    # The two personal experiments have models in common.
    name = "personal" if experiment == "coverage" else experiment
    _EXPERIMENTS[experiment](data, Results(runs / f"{name}.json"))


main()
