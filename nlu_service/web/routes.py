"""The three ways to ask for a parse."""

from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any

from pydantic import BaseModel, ConfigDict, Field, TypeAdapter
from starlette.requests import Request

from nlu_common.serving.middleware.shedding import charge
from nlu_common.serving.web.openapi import describe, json_body
from nlu_common.serving.web.reading import bearer_token, read_json
from nlu_common.serving.web.service import Service
from nlu_common.wire.frames import ParseResult
from nlu_common.wire.match_api import MAX_TEXTS
from nlu_common.wire.requests import ParseRequest
from nlu_service.settings import NluSettings
from nlu_service.web.callers import Callers
from nlu_service.web.parsing import Parsing
from nlu_service.web.rasa import RasaRequest, RasaResult, RasaShape, read_payload

MAX_REQUEST_BYTES = 1 << 18
MAX_BATCH_BYTES = 1 << 22


class BatchRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    requests: list[ParseRequest] = Field(max_length=MAX_TEXTS)


@dataclass(slots=True)
class BatchResult:
    results: list[ParseResult]


_REQUEST, _RESULT = TypeAdapter(ParseRequest), TypeAdapter(ParseResult)
_BATCH_REQUEST, _BATCH_RESULT = TypeAdapter(BatchRequest), TypeAdapter(BatchResult)
_RASA_REQUEST, _RASA_RESULT = TypeAdapter(RasaRequest), TypeAdapter(RasaResult)


def add_parse_routes(
    service: Service, parsing: Parsing, settings: NluSettings, intents: Iterable[str]
) -> None:
    callers, rasa = Callers(service.tokens, settings), RasaShape(intents)

    async def parse(request: Request) -> bytes:
        """Turns a text into frames to act on, confirm or defer, using its speaker's lists."""
        caller = await callers.admit(request, bearer_token(request))
        asked = await read_json(request, _REQUEST, MAX_REQUEST_BYTES)
        (result,) = await parsing.parse([asked], caller)
        return _RESULT.serializer.to_json(result)

    async def parse_batch(request: Request) -> bytes:
        """Parses up to 100 texts of one user, with one match and one pass of the network."""
        caller = await callers.admit(request, bearer_token(request))
        batch = await read_json(request, _BATCH_REQUEST, MAX_BATCH_BYTES)
        results = await parsing.parse(batch.requests, caller) if batch.requests else []
        return _BATCH_RESULT.dump_json(BatchResult(results))

    async def parse_for_rasa(request: Request) -> bytes:
        """Parses in Rasa's shape, so that a Rasa bot can use this service as its NLU server."""
        caller = None
        if (token := bearer_token(request)) is None:
            charge(request, None)
        else:
            caller = await callers.admit(request, token)
        asked = await read_json(request, _RASA_REQUEST, MAX_REQUEST_BYTES)
        caller = caller or await callers.admit(request, asked.token)
        result = read_payload(asked.text) or rasa.of(*await parsing.parse([asked], caller))
        return _RASA_RESULT.dump_json(result)

    def documented(body: dict[str, Any], reply: type) -> dict[str, Any]:
        described = describe(
            tokens=["parse"], anonymous=settings.admits_anonymous, errors=[], body=body
        )
        return {"response_model": reply, "tags": ["parsing"], **described}

    text = {"text": "text May that I am home"}
    body = json_body(
        _REQUEST,
        plain=text,
        with_a_time={"text": "wake me at seven tomorrow", "timezone": "Europe/Lisbon"},
        with_alternatives={"text": "go to netflix", "alternatives": 2},
        among_some_intents={"text": "call May", "intents": ["make_call", "send_text"]},
        follow_up={"text": "May", "context": {"intent": "send_text", "expects": "person_name"}},
    )
    service.post_direct("/parse", parse, **documented(body, ParseResult))
    body = json_body(_BATCH_REQUEST, plain={"requests": [text, {"text": "go to netflix"}]})
    service.post_direct("/parse/batch", parse_batch, **documented(body, BatchResult))
    body = json_body(_RASA_REQUEST, plain=text)
    service.post_direct("/model/parse", parse_for_rasa, **documented(body, RasaResult))
