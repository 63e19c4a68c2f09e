"""The result of a parse."""

from dataclasses import dataclass
from typing import Any


@dataclass(slots=True)
class Intent:
    name: str
    confidence: float


@dataclass(slots=True)
class Match:
    """One of the user's entries that a slot names. Scores only order the matches."""

    list: str
    id: str
    kind: str
    score: float


@dataclass(slots=True)
class Slot:
    """`matches` is empty if the user's list has no such entry, and null if none was consulted."""

    name: str
    text: str
    start: int
    end: int
    confidence: float
    value: str | dict[str, Any] | None
    matches: list[Match] | None
    ambiguous: bool


@dataclass(slots=True)
class Frame:
    domain: str | None
    intent: Intent
    slots: list[Slot]


@dataclass(slots=True)
class ParseResult:
    """`personalization` is applied, no_profile, anonymous, unavailable or throttled."""

    text: str
    domain: str | None
    intent: Intent
    slots: list[Slot]
    alternatives: list[Frame]
    personalization: str
    model: str

    def slot(self, name: str) -> Slot | None:
        """The first slot of this name."""
        return next((slot for slot in self.slots if slot.name == name), None)
