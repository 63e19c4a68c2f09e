"""python -m benchmarks.assistant DATA [--model DIR] [--baseline DIR]"""

from collections.abc import Iterable
from dataclasses import replace
from pathlib import Path

import click

from benchmarks.assistant.accuracy import public_tables, spoken_tables
from benchmarks.assistant.bench import RECIPE, Bench, at_most, markdown
from benchmarks.assistant.countries import country_tables
from benchmarks.assistant.personal import personal_tables
from nlu_common.errors import KithError
from nlu_service.engine import Engine
from nlu_training.assistant import PublicData, load_recipe, read_recipe
from nlu_training.assistant.corpus import read_written
from nlu_training.assistant.recipe import DROP, OUT_OF_SCOPE
from nlu_training.augment.mock_profiles import MockProfiles
from nlu_training.data.examples import Example
from nlu_training.data.readers import Split
from nlu_training.evaluation.scoring import Outcome
from nlu_training.evaluation.tables import Table

_FOLDER = click.Path(exists=True, file_okay=False, path_type=Path)
_PARTS = {
    "public": public_tables,
    "spoken": spoken_tables,
    "personal": personal_tables,
    "countries": country_tables,
}


@click.command()
@click.argument("data", type=_FOLDER)
@click.option("--model", type=_FOLDER, help="A bundle.  [default: the shipped one]")
@click.option("--baseline", type=_FOLDER, help="A bundle trained without personal features.")
@click.option("--split", type=click.Choice(["dev", "test"]), default="test", show_default=True)
@click.option("--only", type=click.Choice(list(_PARTS)), multiple=True, help="Repeatable.")
@click.option("--sample", type=click.IntRange(min=500), help="The most rows of each source.")
@click.option("--errors", type=click.Path(path_type=Path), help="A file for the wrong parses.")
def main(
    data: Path,
    model: Path | None,
    baseline: Path | None,
    split: Split,
    only: tuple[str, ...],
    sample: int | None,
    errors: Path | None,
) -> None:
    """Print the model card's tables. DATA is the folder of the public data sets."""
    try:
        engines = Engine(model), Engine(baseline) if baseline else None
        public = PublicData(read_recipe(RECIPE), data)
        corpus = load_recipe(RECIPE, data, public)
    except KithError as error:
        raise click.ClickException(str(error)) from None
    rows = {name: at_most(sample, examples) for name, examples in public.examples(split).items()}
    # CLINC150's hardest rows, with those that the recipe drops for having our intents' words.
    rows["clinc150's own oos rows, none dropped"] = [
        Example(each.row.text, OUT_OF_SCOPE)
        for each in public.rows
        if (each.row.intent, each.row.split) == ("oos", split)
    ]
    written = read_written(RECIPE.parent / "dev", corpus.schema).examples
    bench = Bench(*engines, data, corpus, MockProfiles(corpus, seed=0), rows, written)

    click.echo(markdown(_ways(public)))
    seen: list[Outcome] = []
    for part in only or _PARTS:
        for table in _PARTS[part](bench, seen):
            click.echo(markdown(table))
    if errors:
        errors.write_text("".join(_wrong(seen)), encoding="utf-8")


def _ways(public: PublicData) -> Table:
    ways = "in_scope", OUT_OF_SCOPE, DROP
    rows = [[name, *(f"{count[way]:,}" for way in ways)] for name, count in public.ways().items()]
    return Table("Rows each way", ["Source", "To our intents", "To out_of_scope", "Dropped"], rows)


def _wrong(outcomes: Iterable[Outcome]) -> Iterable[str]:
    for outcome in outcomes:
        if not outcome.frame_right:
            gold, said = outcome.example, outcome.prediction
            parsed = replace(gold, mentions=said.mentions)
            yield f"{gold.intent}\t{said.intent}\t{_marked(gold)}\t{_marked(parsed)}\n"


def _marked(example: Example) -> str:
    values = [f"[{example.value_of(m)}]({m.slot})" for m in example.mentions]
    return example.with_values(values).text


if __name__ == "__main__":
    main()
