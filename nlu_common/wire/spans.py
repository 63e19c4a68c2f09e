"""What the matcher tells the model: where a text names a user's entries."""

from dataclasses import dataclass
from typing import Literal, get_args

# Raised when the meaning of a span changes so that an older NLU service would misread it.
SPANS_VERSION = 1
MAX_MATCHES = 10

Kind = Literal["full", "part", "nickname", "sound", "spelling"]
KINDS: tuple[Kind, ...] = get_args(Kind)


@dataclass(slots=True)
class Span:
    """`text[start:end]` names these entries of one list, all equally well.

    Spans may overlap, and one stretch of text has a span for each score that it earns.
    """

    list: str
    start: int
    end: int
    kind: Kind
    score: float
    ids: tuple[str, ...]
    # The group of each id, or nothing if all are the user's own.
    groups: tuple[str | None, ...] = ()


@dataclass(slots=True)
class TextMatches:
    """The spans of one text. `lists` are those consulted: asked for, and uploaded by the user."""

    lists: tuple[str, ...]
    spans: list[Span]
