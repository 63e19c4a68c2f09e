"""The request and reply of Rasa's `POST /model/parse`."""

from dataclasses import dataclass
from typing import Any

from pydantic import ConfigDict, Field

from nlu_common.frames import Intent, Match, ParseResult, Slot
from nlu_common.requests import MAX_ALTERNATIVES, ParseRequest


class RasaRequest(ParseRequest):
    """Rasa's fields, such as `message_id`, are ignored; those of `/parse` work here too."""

    model_config = ConfigDict(extra="ignore")

    token: str | None = Field(None, description="The parse token, if it is not in the header.")
    alternatives: int = Field(MAX_ALTERNATIVES, ge=0, le=MAX_ALTERNATIVES, strict=True)


@dataclass(slots=True)
class RasaEntity:
    """`value` is always text. A date's or duration's structure is in `additional_info`."""

    entity: str
    start: int
    end: int
    value: str
    confidence_entity: float
    extractor: str
    additional_info: dict[str, Any] | None
    matches: list[Match] | None
    ambiguous: bool


@dataclass(slots=True)
class RasaResult:
    text: str
    intent: Intent
    entities: list[RasaEntity]
    intent_ranking: list[Intent]
    personalization: str


def as_rasa(result: ParseResult) -> RasaResult:
    return RasaResult(
        result.text,
        result.intent,
        [_entity(slot) for slot in result.slots],
        [result.intent, *(frame.intent for frame in result.alternatives)],
        result.personalization,
    )


def _entity(slot: Slot) -> RasaEntity:
    return RasaEntity(
        entity=slot.name,
        start=slot.start,
        end=slot.end,
        value=slot.value if isinstance(slot.value, str) else slot.text,
        confidence_entity=slot.confidence,
        extractor="kith",
        additional_info=slot.value if isinstance(slot.value, dict) else None,
        matches=slot.matches,
        ambiguous=slot.ambiguous,
    )
