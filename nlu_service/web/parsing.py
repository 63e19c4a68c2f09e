"""One user's parse: the match and the lexical features side by side, then the model."""

import asyncio
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from typing import TypeVar

from prometheus_client import Counter

from nlu_common.errors import KithError
from nlu_common.serving.problems import Problem
from nlu_common.wire.frames import ParseResult
from nlu_common.wire.requests import ParseRequest
from nlu_service.engine import Engine, Prepared
from nlu_service.web.match_client import MatchClient, Outcome

T = TypeVar("T")
# More text than this would hold up other users' parses, so it leaves the event loop.
INLINE_CHARACTERS = 4_000
MAX_LARGE_BATCHES = 8

_PARSES = Counter("kith_parses", "Texts parsed.", ["personalization"])
_parses_with = cache(_PARSES.labels)


class Parsing:
    def __init__(self, engine: Engine, matcher: MatchClient) -> None:
        self._engine = engine
        self._matcher = matcher
        self._thread = ThreadPoolExecutor(max_workers=1)
        self._large_batches = 0

    async def parse(self, requests: Sequence[ParseRequest], token: str | None) -> list[ParseResult]:
        """`token` is a verified parse token, or None for an anonymous parse."""
        characters = sum([len(request.text) for request in requests])
        large = characters > INLINE_CHARACTERS
        if large and self._large_batches >= MAX_LARGE_BATCHES:
            raise Problem(503, "The service is busy with other large batches. Try again shortly.")
        self._large_batches += large
        try:
            if token is None:
                prepared = await self._run(lambda: self._prepare(requests), large)
                outcome = Outcome("anonymous")
            else:
                prepared, outcome = await self._prepare_and_match(requests, token, characters)
            if outcome.matches is None and any(r.require_personalization for r in requests):
                _require_personalization(outcome)
            _parses_with(outcome.personalization).inc(len(requests))
            return await self._run(
                lambda: self._engine.finish(prepared, outcome.matches, outcome.personalization),
                large,
            )
        finally:
            self._large_batches -= large

    def close(self) -> None:
        self._matcher.close()
        self._thread.shutdown()

    async def _prepare_and_match(
        self, requests: Sequence[ParseRequest], token: str, characters: int
    ) -> tuple[list[Prepared], Outcome]:
        # As a task it runs as soon as the call to /match has gone out.
        preparing = asyncio.create_task(self._while_matching(requests, characters))
        outcome = await self._matcher.match(token, requests)
        return await preparing, outcome

    async def _while_matching(
        self, requests: Sequence[ParseRequest], characters: int
    ) -> list[Prepared]:
        return await self._run(lambda: self._prepare(requests), characters > INLINE_CHARACTERS)

    def _prepare(self, requests: Sequence[ParseRequest]) -> list[Prepared]:
        prepared: list[Prepared] = []
        try:
            for request in requests:
                prepared.append(self._engine.prepare(request))
        except KithError as error:
            place = f"requests[{len(prepared)}]." if len(requests) > 1 else ""
            raise Problem(422, f"{place}{error}.") from None
        return prepared

    async def _run(self, work: Callable[[], T], large: bool) -> T:
        return await asyncio.wrap_future(self._thread.submit(work)) if large else work()


def _require_personalization(outcome: Outcome) -> None:
    if outcome.personalization == "unavailable":
        raise Problem(503, "The personalization service or its store did not answer in time.")
    if outcome.personalization == "throttled":
        raise Problem(429, "The user is past the matching limit.", retry_after=outcome.retry_after)
