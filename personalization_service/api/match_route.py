"""`POST /match`, which every personalized parse waits for."""

import asyncio
from collections.abc import Sequence

from starlette.requests import Request

from nlu_common.auth.server import ServerTokens
from nlu_common.serving.web.openapi import describe, json_body
from nlu_common.serving.web.reading import bearer_token, header, read_json
from nlu_common.serving.web.service import Service
from nlu_common.wire.match_api import MATCH_REPLY, MATCH_REQUEST, MatchReply, MatchText
from nlu_common.wire.spans import SPANS_VERSION, Span
from personalization_service.index_cache import IndexCache
from personalization_service.matching import ListIndex, Query
from personalization_service.meter import Meter

MAX_BODY_BYTES = 4 << 20
# Between texts, other requests get a turn after about this many words.
WORDS_A_TURN = 200
_EXAMPLE = {"texts": [{"text": "call May"}], "lists": ["contacts", "apps"]}


def add_match_route(
    service: Service, server_tokens: ServerTokens, meter: Meter, cache: IndexCache
) -> None:
    async def match(request: Request) -> bytes:
        """For the NLU service alone: where texts name the user's entries. Ids, never names."""
        server_tokens.check(header(request, b"x-server-token"))
        user = await service.tokens.user(bearer_token(request), "parse")
        asked = await read_json(request, MATCH_REQUEST, MAX_BODY_BYTES)
        queries = await _metered_queries(meter, user, asked.texts)
        indexes = await cache.indexes(user, asked.lists, asked.timeout)
        reply = MatchReply(
            SPANS_VERSION,
            None if indexes is None else tuple(index.list_name for index in indexes),
            await _spans(indexes or (), queries, asked.texts),
        )
        return MATCH_REPLY.serializer.to_json(reply)

    body = json_body(MATCH_REQUEST, one_text=_EXAMPLE)
    service.post_direct(
        "/match",
        match,
        tags=["matching"],
        response_model=MatchReply,
        **describe(tokens=["parse", "server"], errors=[429], body=body),
    )


async def _metered_queries(meter: Meter, user: str, texts: Sequence[MatchText]) -> list[Query]:
    """Stops at the first text past the limit. A refused request costs the user nothing."""
    queries = []
    words = rested_at = 0
    for item in texts:
        if words - rested_at > WORDS_A_TURN:
            rested_at = words
            await asyncio.sleep(0)
        queries.append(query := Query(item.text))
        words += len(query.words) or 1
        meter.check(user, words)
    meter.spend(user, words)
    return queries


async def _spans(
    indexes: Sequence[ListIndex], queries: Sequence[Query], texts: Sequence[MatchText]
) -> list[list[Span]]:
    spans = []
    words = 0
    for query, item in zip(queries, texts, strict=True):
        if words > WORDS_A_TURN:
            words = 0
            await asyncio.sleep(0)
        words += len(query.words)
        spans.append([span for index in indexes for span in index.match(query, item.candidates)])
    return spans
