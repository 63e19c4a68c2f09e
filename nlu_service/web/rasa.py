"""The request and reply of Rasa's `POST /model/parse`."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import ConfigDict, Field
from pydantic_core import from_json

from nlu_common.wire.frames import Intent, Match, ParseResult, Slot
from nlu_common.wire.requests import MAX_ALTERNATIVES, ParseRequest
from nlu_service.model.schema import ROLE_MARK

_PAYLOAD = re.compile(r"\s*/([^\s{@]+)(?:@([01](?:\.\d+)?))?\s*(\{.*\})?\s*", re.DOTALL)


class RasaRequest(ParseRequest):
    """Rasa's fields, such as `message_id`, are ignored; those of `/parse` work here too."""

    model_config = ConfigDict(extra="ignore")

    token: str | None = Field(None, description="The parse token, if it is not in the header.")
    alternatives: int = Field(MAX_ALTERNATIVES, ge=0, le=MAX_ALTERNATIVES, strict=True)


@dataclass(slots=True)
class RasaEntity:
    """A slot's `value` is text. A date's or duration's structure is in `additional_info`."""

    entity: str
    start: int
    end: int
    value: Any
    confidence_entity: float
    extractor: str
    additional_info: dict[str, Any] | None = None
    matches: list[Match] | None = None
    ambiguous: bool = False
    role: Annotated[str | None, Field(exclude_if=lambda role: role is None)] = None


@dataclass(slots=True)
class RasaResult:
    text: str
    intent: Intent
    entities: list[RasaEntity]
    intent_ranking: list[Intent]
    personalization: str | None = None


def read_payload(text: str) -> RasaResult | None:
    """What a button sends, as in `/inform{"city": "Oslo"}`. Rasa leaves that to its NLU server."""
    if not (payload := _PAYLOAD.fullmatch(text)):
        return None
    try:
        given = from_json(payload[3] or "{}", allow_inf_nan=False)
    except ValueError:
        given = {}
    intent = Intent(payload[1], min(float(payload[2] or 1), 1.0))
    entities = [
        RasaEntity(name, *payload.span(3), value, 1.0, "kith")
        for name, values in given.items()
        for value in (values if isinstance(values, list) else [values])
    ]
    return RasaResult(text, intent, entities, [intent])


def as_rasa(result: ParseResult) -> RasaResult:
    return RasaResult(
        result.text,
        result.intent,
        [_entity(slot) for slot in result.slots],
        [result.intent, *(frame.intent for frame in result.alternatives)],
        result.personalization,
    )


def _entity(slot: Slot) -> RasaEntity:
    entity, _, role = slot.name.partition(ROLE_MARK)
    return RasaEntity(
        entity=entity,
        role=role or None,
        start=slot.start,
        end=slot.end,
        value=slot.value if isinstance(slot.value, str) else slot.text,
        confidence_entity=slot.confidence,
        extractor="kith",
        additional_info=slot.value if isinstance(slot.value, dict) else None,
        matches=slot.matches,
        ambiguous=slot.ambiguous,
    )
