"""Starts each job's workers, replaces one that dies, and stops them all on a signal."""

import os
import pickle
import selectors
import signal
import subprocess
import sys
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from logging import getLogger
from pathlib import Path

from nlu_common.errors import KithError
from nlu_common.serving.processes import worker
from nlu_common.serving.processes.jobs import Job

RESTART_PAUSE_SECONDS = 1.0


class _Worker:
    """Reports one line, `ready` or why it cannot start. Its report ends when it does."""

    def __init__(self, job: Job, scratch: Path) -> None:
        self.job = job
        self.ready = False
        self.failure = ""
        metrics = scratch / job.name
        metrics.mkdir(exist_ok=True)
        descriptors = [listener.fileno() for listener in job.listeners]
        self.process = subprocess.Popen(
            [sys.executable, "-P", "-m", worker.__name__, job.name],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            bufsize=0,
            pass_fds=descriptors,
            env=os.environ | {"PROMETHEUS_MULTIPROC_DIR": str(metrics)},
        )
        assert self.process.stdin and self.process.stdout
        self.report = self.process.stdout
        self._lifeline = self.process.stdin
        self._lifeline.write(pickle.dumps((job.module, job.settings, descriptors, scratch)))

    def wait(self) -> None:
        self.process.wait()
        self.report.close()
        self._lifeline.close()


def supervise(jobs: Sequence[Job], scratch: Path, on_ready: Callable[[], None]) -> None:
    """Jobs are stopped in the order given, so a job goes before those that it depends on."""
    for number in signal.SIGINT, signal.SIGTERM:
        signal.signal(number, signal.default_int_handler)
    workers: list[_Worker] = []
    try:
        workers += (_Worker(job, scratch) for job in jobs for _ in range(job.settings.workers))
        _watch(workers, scratch, on_ready)
    except KeyboardInterrupt:
        # A second Ctrl-C cuts the draining short; a repeated SIGTERM does not.
        signal.signal(signal.SIGTERM, signal.SIG_IGN)
        with suppress(KeyboardInterrupt):
            for job in jobs:
                _drain(job, [each for each in workers if each.job is job])
    finally:
        for each in workers:
            each.process.kill()
            each.wait()


def _watch(workers: list[_Worker], scratch: Path, on_ready: Callable[[], None]) -> None:
    started = False
    while True:
        speaker = _next_to_report(workers)
        line = speaker.report.readline().decode()
        if line.strip() == worker.READY:
            speaker.ready = True
        elif line:
            speaker.failure = line.strip()
        else:
            speaker.wait()
            ended = f"One {speaker.job.name} worker ended with status {speaker.process.returncode}."
            if not started:
                raise KithError(speaker.failure or ended)
            getLogger(__name__).error("%s Starting another. %s", ended, speaker.failure)
            workers.remove(speaker)
            _forget_gauges(speaker, scratch)
            time.sleep(0 if speaker.ready else RESTART_PAUSE_SECONDS)
            workers.append(_Worker(speaker.job, scratch))
        if not started and all(each.ready for each in workers):
            started = True
            on_ready()


def _next_to_report(workers: Sequence[_Worker]) -> _Worker:
    with selectors.DefaultSelector() as selector:
        for number, each in enumerate(workers):
            selector.register(each.report, selectors.EVENT_READ, number)
        return workers[int(selector.select()[0][0].data)]


def _forget_gauges(dead: _Worker, scratch: Path) -> None:
    from prometheus_client.multiprocess import mark_process_dead

    mark_process_dead(dead.process.pid, str(scratch / dead.job.name))  # type: ignore[no-untyped-call]


def _drain(job: Job, workers: Sequence[_Worker]) -> None:
    # While this process holds the sockets open, callers would queue for workers that have left.
    for listener in job.listeners:
        listener.close()
    for each in workers:
        each.process.terminate()
    for each in workers:
        each.process.wait()
