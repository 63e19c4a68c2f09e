"""What a long list costs, in processor time, which other work on the machine disturbs least."""

import json
import random
import re
import statistics
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import psutil

from benchmarks.names.people import Person, Population
from kith import Parser, Profile
from tests.support.services import Services, bearer

_SENTENCES = (
    "call {p.name}",
    "call {p.given} on her mobile",
    "text {p.given} that I am running ten minutes late",
    "send an email to {p.name} about the budget review",
    "remind me to water the garden tomorrow evening",
)


def parse_microseconds(population: Population, rng: random.Random, *sizes: int) -> list[float]:
    """The mean time of a parse in this process, for each size of address book, interleaved."""
    parser, users = Parser(), []
    for size in sizes:
        people = population.people(rng, size)
        texts = [text.format(p=person) for person in people[:100] for text in _SENTENCES]
        users.append((Profile({"contacts": [person.name for person in people]}), texts))
    rounds: list[list[float]] = [[] for _ in sizes]
    for _ in range(5):
        for times, (profile, texts) in zip(rounds, users, strict=True):
            start = time.process_time()
            for text in texts:
                parser.parse(text, profile)
            times.append(1e6 * (time.process_time() - start) / len(texts))
    return [statistics.median(times) for times in rounds]


def _files(people: list[Person]) -> Iterator[tuple[str, str]]:
    yield "application/json", json.dumps([person.name for person in people])
    card = "BEGIN:VCARD\nVERSION:3.0\nN:{p.surname};{p.given};;;\nFN:{p.name}\nTEL:1\nEND:VCARD\n"
    yield "text/vcard", "".join(card.format(p=person) for person in people)
    rows = (f'"{person.given}","{person.surname}",1\n' for person in people)
    yield "text/csv", "First Name,Last Name,Phone\n" + "".join(rows)


def upload_costs(people: list[Person]) -> Iterator[tuple[str, float, float]]:
    """For each format, the seconds and peak MB that a fresh service needs to store and index it."""
    for media_type, body in _files(people):
        with (
            tempfile.TemporaryDirectory() as folder,
            Services(Path(folder), "--match-timeout", "50000") as services,
        ):
            services.parse(services.new_user({"contacts": ["Ann"]}), "call Ann")
            processes = psutil.Process(services.process.pid).children(recursive=True)
            seconds, peak = _usage(processes)
            headers = bearer(services.token("user", "profile")) | {"Content-Type": media_type}
            url = f"{services.profile_url}/profile/contacts"
            services.http.put(url, content=body, headers=headers).raise_for_status()
            services.parse("user", f"call {people[0].name}", require_personalization=True)
            seconds_after, peak_after = _usage(processes)
        yield media_type, seconds_after - seconds, peak_after - peak


def _usage(processes: list[psutil.Process]) -> tuple[float, float]:
    statuses = "".join(Path(f"/proc/{process.pid}/status").read_text() for process in processes)
    peak = sum(int(kilobytes) for kilobytes in re.findall(r"VmHWM:\s*(\d+)", statuses)) / 1000
    return sum(sum(process.cpu_times()[:2]) for process in processes), peak
