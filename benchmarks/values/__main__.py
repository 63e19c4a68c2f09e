"""python -m benchmarks.values DATA_DIR"""

from datetime import datetime
from itertools import islice
from pathlib import Path
from time import process_time
from typing import Any
from zoneinfo import ZoneInfo

import click
from dateutil.rrule import rrulestr

from benchmarks.values.spans import SOURCES, MarkedSpan, marked_spans
from nlu_service.values.registry import resolve

# A Thursday morning, three days before the clocks go back.
NOW = datetime(2026, 10, 29, 9, 40, tzinfo=ZoneInfo("America/New_York"))
ANSWERS = Path(__file__).with_name("answers.tsv")
OCCURRENCES_COMPARED = 12


@click.command()
@click.argument("data_dir", type=click.Path(exists=True, file_okay=False, path_type=Path))
@click.option("--errors", is_flag=True, help="Show the spans whose value is not the answer.")
def main(data_dir: Path, errors: bool) -> None:
    """Measure the resolver on the date_time and duration spans of the test sets in DATA_DIR."""
    spans = marked_spans(data_dir, "test")
    started = process_time()
    values = [
        resolve(span.slot_type, span.text, NOW, span.before, span.intent, span.after)
        for span in spans
    ]
    click.echo(f"{1e6 * (process_time() - started) / len(spans):.0f} µs of CPU a span")
    for source in (*SOURCES, "all"):
        own = [v for span, v in zip(spans, values, strict=True) if source in (span.source, "all")]
        _report(f"Spans with a value, {source}", sum(v is not None for v in own), len(own))
    _score({span.key: (span, value) for span, value in zip(spans, values, strict=True)}, errors)


def _score(resolved: dict[str, tuple[MarkedSpan, Any]], show_errors: bool) -> None:
    rows = [line.split("\t") for line in ANSWERS.read_text().splitlines() if line[0] != "#"]
    marks = []
    for key, *answer in rows:
        if key in resolved:
            span, value = resolved[key]
            marks.append((value is not None, _is_right(value, answer)))
            if show_errors and not marks[-1][1]:
                click.echo(f"{span.before}[{span.text}]\n  wanted {answer}\n  got {value}")
    _report("Answers whose span the recipe still marks", len(marks), len(rows))
    given = [right for has_value, right in marks if has_value]
    _report("Values that are right", sum(given), len(given))
    _report("Spans that are right, nulls included", sum(right for _, right in marks), len(marks))


def _is_right(value: Any, answer: list[str]) -> bool:
    if value is None or answer == ["null"]:
        return value is None and answer == ["null"]
    if "seconds" in value:
        return [str(value["seconds"])] == answer
    start, end, repeat = (*answer, "", "")[:3]
    return _meaning(value["start"], value["end"], value["repeat"]) == _meaning(start, end, repeat)


def _meaning(start: str, end: str | None, repeat: str | None) -> object:
    """Two rules are the same if they yield the same moments. Offsets count; the grain does not."""
    ends = [datetime.fromisoformat(moment) for moment in (start, end) if moment]
    first = ends[0].astimezone(NOW.tzinfo)
    moments = islice(rrulestr(repeat, dtstart=first), OCCURRENCES_COMPARED) if repeat else [first]
    return [moment.isoformat() for moment in (*ends, *moments)]


def _report(what: str, count: int, total: int) -> None:
    click.echo(f"{what}: {count:,} of {total:,} ({count / total:.1%})")


if __name__ == "__main__":
    main()
