"""What the two services say to each other in `POST /match`.

The user's parse token goes in `Authorization`, and the server token in `X-Server-Token`.
"""

from dataclasses import dataclass
from typing import Annotated

from pydantic import Field, TypeAdapter

from nlu_common.languages import DEFAULT_TAG
from nlu_common.wire.requests import MAX_TEXT_CHARACTERS
from nlu_common.wire.spans import Span

MAX_TEXTS = 100


@dataclass(slots=True)
class MatchText:
    """`candidates` are ids that a span keeps, however many other entries match as well."""

    text: Annotated[str, Field(max_length=MAX_TEXT_CHARACTERS)]
    candidates: tuple[str, ...] = ()
    language: Annotated[str, Field(max_length=35)] = DEFAULT_TAG


@dataclass(slots=True)
class MatchRequest:
    """`lists` are those that the model consults; `timeout` is the seconds the caller will wait."""

    texts: Annotated[list[MatchText], Field(max_length=MAX_TEXTS)]
    lists: tuple[str, ...]
    timeout: Annotated[float, Field(gt=0, allow_inf_nan=False)] = 0.8


@dataclass(slots=True)
class MatchReply:
    """`spans` has a list for each text, and means what version `features` says.

    `lists` are those asked for that the user has, or null if the user has nothing stored.
    """

    features: int
    lists: tuple[str, ...] | None
    spans: list[list[Span]]


MATCH_REQUEST = TypeAdapter(MatchRequest)
MATCH_REPLY = TypeAdapter(MatchReply)
