"""Where a parse's time goes, timed in one process with no HTTP."""

import json
from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass
from statistics import mean
from time import thread_time
from typing import Any

from pydantic import TypeAdapter

from benchmarks.speed.baselines import Distilbert
from benchmarks.speed.workload import Workload
from nlu_common.wire.frames import ParseResult
from nlu_common.wire.match_api import MATCH_REPLY, MatchReply
from nlu_common.wire.requests import ParseRequest
from nlu_common.wire.spans import SPANS_VERSION, TextMatches
from nlu_service.engine import Engine
from personalization_service.entries import Entry
from personalization_service.matching import ListIndex, Query

NETWORK, DECODER, FRAMES = "Network", "Decoder", "Personal features, frames and values"
_REQUEST, _RESULT = TypeAdapter(ParseRequest), TypeAdapter(ParseResult)


@dataclass
class Stages:
    """Mean microseconds of CPU a text. `first` met every word for the first time."""

    first: dict[str, float]
    warm: dict[str, float]
    distilbert: float


def time_stages(engine: Engine, distilbert: Distilbert, workload: Workload, rounds: int) -> Stages:
    spent: dict[str, float] = defaultdict(float)

    def timed(stage: str, work: Callable[..., Any]) -> Callable[..., Any]:
        def run(*arguments: Any) -> Any:
            started = thread_time()
            result = work(*arguments)
            spent[stage] += (thread_time() - started) * 1e6 / len(workload.texts)
            return result

        return run

    indexes = [
        ListIndex(name, [Entry(str(number), entry) for number, entry in enumerate(entries)])
        for name, entries in workload.profile.items()
    ]

    def match(text: str) -> TextMatches:
        query = Query(text)
        spans = [span for index in indexes for span in index.match(query)]
        sent = MATCH_REPLY.dump_json(MatchReply(SPANS_VERSION, (), [spans]))
        return TextMatches(tuple(workload.profile), MATCH_REPLY.validate_json(sent).spans[0])

    vars(engine._network)["score"] = timed(NETWORK, engine._network.score)
    vars(engine._decoder)["decode"] = timed(DECODER, engine._decoder.decode)

    def one_pass() -> dict[str, float]:
        spent.clear()
        for text in workload.texts:
            request = timed("Request JSON", _REQUEST.validate_json)(json.dumps({"text": text}))
            prepared = timed("Lexical features", engine.prepare)(request)
            found = timed("Matcher and its JSON", match)(text)
            (result,) = timed(FRAMES, engine.finish)([prepared], [found], "applied")
            timed("Reply JSON", _RESULT.dump_json)(result)
        spent[FRAMES] -= spent[NETWORK] + spent[DECODER]
        return dict(spent)

    first, passes, theirs = one_pass(), [], []
    for _ in range(rounds):
        passes.append(one_pass())
        for text in workload.texts:
            timed("DistilBERT", distilbert.predict)(distilbert.pieces(text))
        theirs.append(spent["DistilBERT"])
    return Stages(first, {stage: mean(p[stage] for p in passes) for stage in first}, mean(theirs))
