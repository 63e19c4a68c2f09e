"""The options of a parse, checked alike in this process and on the way to a service."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, TypedDict
from zoneinfo import ZoneInfo

from pydantic import ValidationError

from kith.errors import InvalidInput
from nlu_common.wire.match_api import MAX_TEXTS
from nlu_common.wire.requests import Context, ParseRequest

# A text, or a text with options of its own: {"text": "May", "context": {...}}.
BatchItem = str | Mapping[str, Any]


class ParseOptions(TypedDict, total=False):
    context: Context | Mapping[str, Any] | None
    alternatives: int
    require_personalization: bool
    offsets: Literal["codepoints", "utf16"]
    now: datetime | str | None
    timezone: str | None
    language: str
    intents: Sequence[str] | None


def parse_request(fields: Mapping[str, Any], place: str = "") -> ParseRequest:
    zone = getattr(fields.get("now"), "tzinfo", None)
    if isinstance(zone, ZoneInfo) and not fields.get("timezone"):
        # On the wire `now` keeps only its offset, which is wrong after a clock change.
        fields = {**fields, "timezone": zone.key}
    try:
        return ParseRequest.model_validate(fields)
    except ValidationError as invalid:
        error = invalid.errors()[0]
        field, cause = ".".join(map(str, error["loc"])), error["msg"].removeprefix("Value error, ")
        raise InvalidInput(f"{place}{field}: {cause}.") from None


def batches(items: Iterable[BatchItem], options: ParseOptions) -> Iterator[list[ParseRequest]]:
    """Checks every item before it gives the first batch."""
    if isinstance(items, str):
        raise InvalidInput("A batch is a list of texts. For one text, use `parse`.")
    requests = [
        parse_request(
            {**options, **(item if isinstance(item, Mapping) else {"text": item})}, f"texts[{n}]."
        )
        for n, item in enumerate(items)
    ]
    return (requests[n : n + MAX_TEXTS] for n in range(0, len(requests), MAX_TEXTS))
