"""From a slot's words to its characters, matches and value."""

import re
from collections.abc import Sequence
from typing import Any, NamedTuple

from nlu_common.languages import language_of
from nlu_common.text.words import Word
from nlu_common.wire.frames import Match, Slot
from nlu_common.wire.requests import ParseRequest
from nlu_common.wire.spans import Span, TextMatches
from nlu_service.model.schema import Schema, SlotSchema
from nlu_service.slots.matches import ranked_matches, spans_naming, widened
from nlu_service.values.registry import resolve
from nlu_service.values.said import Said, Situation

_SPELLED_OUT = re.compile(r"\b[A-Za-z]\. [A-Za-z]$")
_PAIRS = ("(", ")"), ("[", "]"), ("“", "”"), ("«", "»"), ('"', '"')


class Tagged(NamedTuple):
    """A slot as the decoder found it. `covered` numbers its words."""

    name: str
    role: str | None
    covered: range
    confidence: float


def fill_slots(
    request: ParseRequest,
    words: Sequence[Word],
    command: range,
    found: TextMatches,
    schema: Schema,
    intent: str,
    tagged: Sequence[Tagged],
) -> list[Slot]:
    """`words` are those of the whole text, and `command` numbers those of this frame."""
    hints = schema.intents[intent].time_hints
    situation = Situation(language_of(request.language), request.speaker_clock(), hints)
    filler = _Filler(request, words, found, situation, command.start)
    limits = [*(each.covered.start for each in tagged), command.stop][1:]
    return [
        filler.fill(each, schema.slots[each.name], limit)
        for each, limit in zip(tagged, limits, strict=True)
    ]


class _Filler:
    """Fills the slots of one frame, from left to right."""

    def __init__(
        self,
        request: ParseRequest,
        words: Sequence[Word],
        found: TextMatches,
        situation: Situation,
        first: int,
    ) -> None:
        self._request, self._words, self._found = request, words, found
        self._situation = situation
        self._first_free = first

    def fill(self, tagged: Tagged, schema: SlotSchema, limit: int) -> Slot:
        """The next slot begins at word `limit`."""
        name, role, covered, confidence = tagged
        request, words = self._request, self._words
        spans: list[Span] = []
        matches: list[Match] | None = None
        if schema.personal_list in self._found.lists:
            covered, spans = self._named(schema, covered, limit)
            matches = ranked_matches(spans, request.context.candidates if request.context else ())
        self._first_free = covered.stop

        start, end = words[covered.start].start, words[covered.stop - 1].end
        # The model does not read the mark in "Yahoo!", but the entry shows that it belongs.
        if spans and request.text[end : spans[0].end] in ("!", "?", "."):
            end = spans[0].end
        # Nor does it read the last dot of "p. m.".
        elif request.text.startswith(".", end) and _SPELLED_OUT.search(request.text[start:end]):
            end += 1
        start, end = _with_paired_marks(request.text, start, end)
        text, value = request.text[start:end], self._value(schema, start, end)
        if request.offsets == "utf16":
            start, end = _utf16_length(request.text[:start]), _utf16_length(request.text[:end])
        ambiguous = bool(matches and len(matches) > 1 and matches[0].score == matches[1].score)
        return Slot(name, text, start, end, confidence, value, matches, ambiguous, role)

    def _named(self, schema: SlotSchema, covered: range, limit: int) -> tuple[range, list[Span]]:
        words = self._words
        start, end = words[covered.start].start, words[covered.stop - 1].end
        near = [
            span
            for span in self._found.spans
            if span.start < end and span.end > start and span.list == schema.personal_list
        ]
        spans = spans_naming(words, covered, near)
        if near and not spans:
            covered = widened(words, covered, range(self._first_free, limit), near)
            spans = spans_naming(words, covered, near)
        return covered, spans

    def _value(self, schema: SlotSchema, start: int, end: int) -> str | dict[str, Any] | None:
        text = self._request.text
        canonical = schema.canonical(text[start:end])
        if canonical or not schema.type:
            return canonical
        said = Said(text[start:end], text[:start], text[end:])
        return resolve(schema.type, said, self._situation)


def _with_paired_marks(text: str, start: int, end: int) -> tuple[int, int]:
    """Takes in the bracket or quote whose twin is inside, as in (555) 010-0199."""
    inside = text[start:end]
    for opening, closing in _PAIRS:
        opened, closed = inside.count(opening), inside.count(closing)
        odd = opened % 2 if opening == closing else opened != closed
        if odd and opened >= closed and text[end : end + 1] == closing:
            end += 1
        elif odd and opened <= closed and text[start - 1 : start] == opening:
            start -= 1
    return start, end


def _utf16_length(text: str) -> int:
    return len(text.encode("utf-16-le")) // 2
