"""Threads for work that is too long for the event loop."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")
LARGE_BYTES = 512 << 10
# Callers give each user one job at a time, so no single user fills a lane. More threads would
# only take turns at the GIL.
THREADS = 2


class Lanes:
    """Large jobs have threads of their own, so that small ones never queue behind them."""

    def __init__(self, name: str) -> None:
        self._small = ThreadPoolExecutor(THREADS, f"{name}-small")
        self._large = ThreadPoolExecutor(THREADS, f"{name}-large")

    async def run(self, size_bytes: int, work: Callable[[], T]) -> T:
        lane = self._large if size_bytes > LARGE_BYTES else self._small
        return await asyncio.wrap_future(lane.submit(work))

    def close(self) -> None:
        for lane in (self._small, self._large):
            lane.shutdown(wait=False, cancel_futures=True)
