"""What a long list costs, in processor time, which other work on the machine disturbs least."""

import statistics
import tempfile
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path

import psutil

from benchmarks.names.people import Person
from harness.services import Services, bearer
from kith import Parser, Profile

_SENTENCES = (
    "call {p.name}",
    "call {p.given} on her mobile",
    "text {p.given} that I am running ten minutes late",
    "send an email to {p.name} about the budget review",
    "remind me to water the garden tomorrow evening",
)


def parse_costs(*address_books: list[Person]) -> Iterator[tuple[str, list[float]]]:
    """For each way to parse, the mean microseconds of a parse with each address book."""
    lists = [{"contacts": [one.name for one in book]} for book in address_books]
    texts = [[t.format(p=one) for one in book[:100] for t in _SENTENCES] for book in address_books]
    parser = Parser()
    parses = [partial(parser.parse, profile=Profile(profile)) for profile in lists]
    yield "In one process", _interleaved(parses, texts, time.process_time)
    with _fresh_services() as (services, processes):

        def parse(headers: dict[str, str], text: str) -> None:
            body = {"text": text, "require_personalization": True}
            reply = services.http.post(f"{services.nlu_url}/parse", json=body, headers=headers)
            reply.raise_for_status()

        tokens = [services.token(services.new_user(profile)) for profile in lists]
        posts = [partial(parse, bearer(token)) for token in tokens]
        yield (
            "Through both services",
            _interleaved(posts, texts, partial(_processor_seconds, processes)),
        )


def _interleaved(
    parses: Sequence[Callable[[str], object]], texts: list[list[str]], clock: Callable[[], float]
) -> list[float]:
    rounds: list[list[float]] = [[] for _ in parses]
    for _ in range(5):
        for times, parse, own_texts in zip(rounds, parses, texts, strict=True):
            start = clock()
            for text in own_texts:
                parse(text)
            times.append(1e6 * (clock() - start) / len(own_texts))
    return [statistics.median(times) for times in rounds]


@contextmanager
def _fresh_services() -> Iterator[tuple[Services, list[psutil.Process]]]:
    with (
        tempfile.TemporaryDirectory() as folder,
        Services(Path(folder), "--match-timeout", "50000", "--rate-limit", "0") as services,
    ):
        services.parse(services.new_user({"contacts": ["Ann"]}), "call Ann")
        yield services, psutil.Process(services.process.pid).children(recursive=True)


def _processor_seconds(processes: list[psutil.Process]) -> float:
    return sum(sum(process.cpu_times()[:2]) for process in processes)
