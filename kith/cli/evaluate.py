"""`kith evaluate`."""

import json
from pathlib import Path

import click
from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from nlu_common.errors import KithError
from nlu_service.engine import Engine
from nlu_training.data.readers import Split, read_files
from nlu_training.evaluation import tables
from nlu_training.evaluation.profiles import evaluate, unknown_labels
from nlu_training.evaluation.report import render_report


@click.command("evaluate")
@click.argument("model", type=click.Path(path_type=Path))
@click.argument("data", nargs=-1, required=True, type=click.Path(path_type=Path))
@click.option("--json", "as_json", is_flag=True, help="Print the scores as JSON.")
@click.option(
    "--report",
    type=click.Path(dir_okay=False, path_type=Path),
    metavar="FILE.html",
    help="Write a page with the worst errors, a confusion matrix and a calibration plot.",
)
@click.option(
    "--split",
    type=click.Choice(["test", "dev", "train"]),
    default="test",
    show_default=True,
    help="The split to score, where the data has several.",
)
@click.option("--seed", default=0, show_default=True, help="Seeds the mock profiles.")
def command(
    model: Path, data: tuple[Path, ...], as_json: bool, report: Path | None, split: Split, seed: int
) -> None:
    """Score the model in the folder MODEL on labelled DATA, with and without profiles.

    DATA is any files or folders that `kith train` reads. The word `assistant` as MODEL stands for
    the shipped model.

    \b
    Example:
      kith evaluate my-model test.yml --report report.html
    """
    # Also keeps `--report *.yml` from writing over data.
    if report and report.suffix.lower() not in (".html", ".htm"):
        raise KithError("--report takes the name of an .html file")
    engine = Engine(None if model == Path("assistant") and not model.exists() else model)
    dataset = read_files(data, split)
    notes = dataset.notes + unknown_labels(engine, dataset)
    for note in notes:
        click.echo(note, err=True)
    runs = evaluate(engine, dataset, seed)

    if as_json:
        scores = {run: tables.as_json(scores) for run, scores in runs.items()}
        click.echo(json.dumps({"model": engine.name, "with_profile": None} | scores, indent=2))
    else:
        run, last = list(runs.items())[-1]
        for table in tables.by_intent(last), tables.by_slot(last):
            table.title += f", {tables.title_of(run).lower()}" * (len(runs) > 1)
            _show(table)
        _show(tables.overall(runs))
    if report:
        report.parent.mkdir(parents=True, exist_ok=True)
        report.write_text(render_report(engine.name, runs, notes), encoding="utf-8")
        click.echo(f"Wrote {report}.", err=True)


def _show(table: tables.Table) -> None:
    shown = Table(title=table.title, title_justify="left", box=box.SIMPLE_HEAD, pad_edge=False)
    for number, heading in enumerate(table.headings):
        shown.add_column(heading, justify="right" if number else "left", overflow="fold")
    for row in table.rows:
        shown.add_row(*map(Text, row))
    if table.rows:
        Console().print(shown)
