"""Threads for work that is too long for the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from nlu_common.serving.problems import Problem

T = TypeVar("T")
LARGE_BYTES = 512 << 10
QUEUED_BYTES = 256 << 20
# Callers give each user one job at a time, so no single user fills a lane. More threads would
# only take turns at the GIL.
THREADS = 2


class Lanes:
    """Large jobs have threads of their own, so that small ones never queue behind them."""

    def __init__(self, name: str) -> None:
        self._small = ThreadPoolExecutor(THREADS, f"{name}-small")
        self._large = ThreadPoolExecutor(THREADS, f"{name}-large")
        self._queued_bytes = 0

    async def run(self, size_bytes: int, work: Callable[[], T]) -> T:
        if size_bytes <= LARGE_BYTES:
            return await asyncio.wrap_future(self._small.submit(work))
        if self._queued_bytes + size_bytes > QUEUED_BYTES:
            raise Problem(503, "Too many large profiles are being worked on.", retry_after=5)
        self._queued_bytes += size_bytes
        try:
            return await asyncio.wrap_future(self._large.submit(work))
        finally:
            self._queued_bytes -= size_bytes

    def close(self) -> None:
        for lane in (self._small, self._large):
            lane.shutdown(wait=False, cancel_futures=True)
