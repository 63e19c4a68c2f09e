"""python -m benchmarks.values DATA_DIR"""

from collections import Counter
from pathlib import Path

import click

from benchmarks.values.recognizers import Recognizers
from benchmarks.values.spans import PublicSpans
from benchmarks.values.tally import HEADING, Tally
from nlu_common.languages import DEFAULT_TAG
from nlu_service.engine import Engine

_CODES = ("en", "de", "es", "fr")


@click.command()
@click.argument("data_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--language", "codes", multiple=True, default=_CODES, type=click.Choice(_CODES))
@click.option("--tuning", is_flag=True, help="Use the development rows and the cases to tune on.")
@click.option("--errors", is_flag=True, help="Show each case that is not right.")
def main(data_dir: Path, codes: tuple[str, ...], tuning: bool, errors: bool) -> None:
    """Measure the values of times, durations and numbers on the data sets in DATA_DIR."""
    engine = Engine()
    tallies: list[Tally] = []
    click.echo("| Language | Marked spans | With a value | CPU a sentence |\n|---|---|---|---|")
    for code in codes:
        public = PublicSpans(data_dir, "dev" if tuning else "test", code)
        share, seconds = public.coverage()
        click.echo(f"| `{code}` | {len(public.spans):,} | {share:.1%} | {1e6 * seconds:.0f} µs |")

        if code == DEFAULT_TAG and not tuning:
            tallies.append(public.answered(f"`{code}` public sample, marked"))
            tallies.append(public.answered(f"`{code}` public sample, whole sentences", engine))
        tallies.append(public.cut(f"`{code}` public spans, cut short"))
        cases = Recognizers(data_dir, code, tuning=tuning)
        tallies.append(cases.marked(f"`{code}` Recognizers-Text, marked"))
        if code in engine.languages:
            tallies.append(cases.in_commands(f"`{code}` Recognizers-Text, in commands", engine))
        tallies.append(cases.numbers(f"`{code}` Recognizers-Text, numbers"))

    click.echo("\n".join(["", HEADING, *(tally.row() for tally in tallies)]))
    conventions = sum((t.conventions for t in tallies if t.name.endswith("marked")), Counter[str]())
    click.echo("\n| Our convention | Marked cases |\n|---|---|")
    for name, count in conventions.most_common():
        click.echo(f"| {name} | {count} |")
    for tally in tallies if errors else ():
        click.echo("\n".join(["", tally.name, *sorted(tally.misses)]))


if __name__ == "__main__":
    main()
