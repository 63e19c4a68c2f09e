"""Sends load with wrk and hey, and reads what the server's processes used."""

import csv
import json
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from tempfile import NamedTemporaryFile

import numpy as np
import psutil

_SCRIPT = Path(__file__).with_name("bodies.lua")


@dataclass
class Target:
    url: str
    processes: list[psutil.Process]
    headers: dict[str, str] = field(default_factory=dict)
    start_seconds: float | None = None

    def cpu_seconds(self) -> float:
        return float(sum(sum(process.cpu_times()[:2]) for process in self.processes))

    def megabytes(self) -> float:
        return float(sum(process.memory_info().rss for process in self.processes) / 1e6)

    def header_options(self) -> list[str]:
        return [word for name, value in self.headers.items() for word in ("-H", f"{name}: {value}")]


@dataclass
class Run:
    p50_ms: float
    p99_ms: float
    per_second: float
    # Requests for each second of CPU that the server's processes used, all of them together.
    per_core: float


def closed_loop(target: Target, bodies: Sequence[object], connections: int, seconds: int) -> Run:
    with NamedTemporaryFile("w") as file:
        print(*map(json.dumps, bodies), sep="\n", file=file, flush=True)
        options = ["-t1", f"-c{connections}", f"-d{seconds}", "--timeout=30", "-s", str(_SCRIPT)]
        output, cpu = _send(target, ["wrk", *options], "--", file.name)
    summary = json.loads(output.splitlines()[-1])
    if summary["failures"]:
        raise RuntimeError(f"{summary['failures']} requests to {target.url} failed")
    count = summary["requests"]
    return Run(summary["p50_ms"], summary["p99_ms"], count / summary["seconds"], count / cpu)


def at_rate(target: Target, body: object, per_second: float, seconds: int) -> Run:
    """Hey sends one body only, and from each of its clients at a fixed pace."""
    clients = 2
    options = [
        "-c",
        str(clients),
        "-q",
        str(per_second / clients),
        "-z",
        f"{seconds}s",
        "-o",
        "csv",
    ]
    sending = ["-m", "POST", "-T", "application/json", "-d", json.dumps(body)]
    output, cpu = _send(target, ["hey", *options, *sending])
    rows = list(csv.DictReader(output.splitlines()))
    if {row["status-code"] for row in rows} != {"200"}:
        raise RuntimeError(f"requests to {target.url} failed")
    p50, p99 = np.percentile([1000 * float(row["response-time"]) for row in rows], [50, 99])
    return Run(float(p50), float(p99), len(rows) / seconds, len(rows) / cpu)


def _send(target: Target, program: list[str], *script_arguments: str) -> tuple[str, float]:
    before = target.cpu_seconds()
    command = [*program, *target.header_options(), target.url, *script_arguments]
    output = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    used = target.cpu_seconds() - before
    # A slow server is still working off its queue, which would take a core from the next run.
    while any(process.cpu_percent(0.05) > 30 for process in target.processes):
        pass
    return output, used
