"""`kith parse`"""

import sys
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import asdict
from datetime import datetime
from zoneinfo import ZoneInfo

import click
from tzlocal import get_localzone_name

import kith
from kith.cli.escaping import encodable, safe_json
from kith.cli.parsing_options import (
    encoding_option,
    language_option,
    model_folder,
    profile_option,
    read_profile,
)


@click.command("parse")
@click.argument("words", metavar="[TEXT]", nargs=-1)
@profile_option
@encoding_option
@click.option("--model", metavar="DIR", envvar="KITH_MODEL", help="Without it, the assistant.")
@click.option(
    "--json", "as_json", is_flag=True, help="Print the API's reply, a line for each text."
)
@click.option(
    "--alternatives", type=click.IntRange(0, 5), default=0, help="Further frames to show."
)
@language_option
@click.option(
    "--intent",
    "intents",
    metavar="INTENT",
    multiple=True,
    help="One of the only intents that apply; a text that means another is `defer`. Repeatable.",
)
@click.option(
    "--act-confidence",
    type=click.FloatRange(0, 1),
    envvar="KITH_ACT_CONFIDENCE",
    metavar="P",
    help="The least confidence of a frame that is `act`.  [default: as in kith serve]",
)
@click.option("--previous-intent", metavar="INTENT", help="The intent of the previous turn.")
@click.option("--expects", metavar="SLOT", help="The slot that the assistant asked for.")
@click.option("--candidate", metavar="ID", multiple=True, help="An entry to choose. Repeatable.")
@click.option("--timezone", metavar="ZONE", help="The speaker's IANA zone.  [default: this one]")
@click.option("--now", metavar="TIME", help="The speaker's clock: 2027-03-01T09:30:00+01:00.")
def command(
    words: tuple[str, ...],
    files: tuple[str, ...],
    encoding: str | None,
    model: str | None,
    as_json: bool,
    alternatives: int,
    language: str | None,
    intents: tuple[str, ...],
    act_confidence: float | None,
    previous_intent: str | None,
    expects: str | None,
    candidate: tuple[str, ...],
    timezone: str | None,
    now: str | None,
) -> None:
    """Parse TEXT in this process, with no server. Without TEXT, parse each line of standard input.

    \b
    Examples:
      kith parse "call May" --profile contacts.vcf
      kith parse "go to netflix" --profile apps=apps.txt --alternatives 1
      kith parse "ruf Anna an" --language de
      kith parse yes --intent affirm --intent deny
      kith parse april --previous-intent make_call --expects person_name
      kith parse --json --profile profile.json < texts.txt
    """
    from kith.cli.display import readable
    from kith.options import ParseOptions

    profile = read_profile(files, encoding)
    acting = {} if act_confidence is None else {"act_confidence": act_confidence}
    parser = kith.Parser(model_folder(model), **acting)
    options = ParseOptions(
        context={"intent": previous_intent, "expects": expects, "candidates": candidate},
        alternatives=alternatives,
        now=now,
        timezone=timezone,
        language=language or parser.languages[0],
        intents=intents or None,
    )

    def show(text: str) -> None:
        if now is None and timezone is None:
            options["now"] = _local_clock()
        result = parser.parse(text, profile, **options)
        if as_json:
            click.echo(safe_json(asdict(result)).encode())  # JSON is UTF-8 in any locale.
        else:
            click.echo(encodable(readable(result, profile)))

    if words and words != ("-",):
        return show(" ".join(words))
    # A mistake in the options is no line's fault, and would be told once for each.
    parser.parse("check", **options)
    failed = False
    for number, line in _lines():
        try:
            show(line)
        except kith.InvalidInput as error:
            click.echo(f"Error: line {number}: {error}", err=True)
            failed = True
    sys.exit(failed)


def _lines() -> Iterator[tuple[int, str]]:
    if sys.stdin.isatty():
        click.echo("Type a text on each line, and Ctrl-D to end.", err=True)
    for number, line in enumerate(sys.stdin.buffer, 1):
        # A byte that is not UTF-8 becomes a lone surrogate, which the parser refuses by name.
        text = line.decode("utf-8-sig", "surrogateescape").rstrip("\r\n")
        if text.strip():
            yield number, text


def _local_clock() -> datetime:
    """In this machine's named zone, or if it has none (TZ=EST5), at its present offset."""
    now = datetime.now().astimezone()
    with suppress(LookupError, ValueError):
        named = now.astimezone(ZoneInfo(get_localzone_name() or ""))
        if named.utcoffset() == now.utcoffset():
            return named
    return now
