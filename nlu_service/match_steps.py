"""Matches in two steps: exact words first, and guesses only where they could change a frame.

It does no I/O. The service and `Parser` each run the steps that it hands out.
"""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from nlu_common.languages import language_of
from nlu_common.wire.frames import Frame, ParseResult
from nlu_common.wire.match_api import MAX_UNMATCHED, MatchText
from nlu_common.wire.requests import ParseRequest
from nlu_common.wire.slots import Slot
from nlu_common.wire.spans import BEST_GUESS_SCORE, TextMatches, Unmatched
from nlu_service.decision.reasons import Code
from nlu_service.features.featurizer import words_within
from nlu_service.features.word_features import UNKNOWN_WORD
from nlu_service.interpreter import Prepared
from nlu_service.model.schema import Schema

# With only these reasons, the model is sure of the intent and of where its slots are.
_UNDERSTOOD: frozenset[Code] = frozenset(
    [
        "ambiguous_match",
        "condition",
        "exception",
        "invalid_value",
        "needs_confirmation",
        "no_value",
        "old_model",
        "other_command",
        "reference",
    ]
)
# So long a text nearly always needs guesses, and is costly to parse twice.
_LONG_TEXT = 250


class MatchStep(NamedTuple):
    """The texts to match, and the requests to parse with their matches."""

    requests: Sequence[ParseRequest]
    texts: list[MatchText]
    guesses: bool
    # A tool's argument is a bare id, so it matters whether another entry has the same one.
    shared_ids: bool
    repeated: bool = False


class MatchSteps:
    """Leads one user's requests through their steps, and gathers the results.

    For as long as there is a `step`: match its texts, parse its requests unless `is_settled_by`
    those matches, and hand the results to `take`.
    """

    def __init__(self, requests: Sequence[ParseRequest], schema: Schema) -> None:
        self._schema = schema
        texts = [
            MatchText(r.text, tuple(r.context.candidates) if r.context else (), r.language)
            for r in requests
        ]
        # A guess at a candidate outranks an exact match of anyone else.
        guesses = any(text.candidates for text in texts)
        guesses |= sum(len(text.text) for text in texts) > _LONG_TEXT * len(texts)
        has_tools = any(intent.tool for intent in schema.intents.values())
        self.step: MatchStep | None = MatchStep(requests, texts, guesses, has_tools)
        self.results: list[ParseResult] = []
        # The places of the requests that take the second step, and their first matches.
        self._again: dict[int, TextMatches] = {}

    def is_settled_by(self, matches: Sequence[TextMatches] | None) -> bool:
        """Whether these matches are the first step's over again, so that its results stand."""
        return bool(self._again) and matches == list(self._again.values())

    def take(
        self,
        prepared: Sequence[Prepared],
        results: Sequence[ParseResult],
        matches: Sequence[TextMatches] | None,
    ) -> None:
        """Takes a step's results, and sets the next `step`, if one is needed."""
        assert self.step
        (requests, texts, has_guessed, shared_ids, _), self.step = self.step, None
        if self._again:
            for number, result in zip(self._again, results, strict=True):
                self.results[number] = result
            return
        self.results = list(results)
        for number, found in enumerate(matches or ()):
            # No guess would make so many commands fit to act on.
            if found.lists and "too_many_commands" not in results[number].reasons:
                reading = _FirstReading(prepared[number], results[number], self._schema)
                texts[number].unmatched = reading.unmatched()
                if texts[number].unmatched or (not has_guessed and reading.needs_guesses(found)):
                    self._again[number] = found
        if self._again:
            again = [requests[n] for n in self._again], [texts[n] for n in self._again]
            self.step = MatchStep(*again, guesses=True, shared_ids=shared_ids, repeated=True)


class _FirstReading:
    """Judges the frames that were read from exact matches alone."""

    def __init__(self, item: Prepared, result: ParseResult, schema: Schema) -> None:
        self._request, self._features, self._schema = item.request, item.utterance.features, schema
        self._frames: list[Frame] = [result, *result.then, *result.alternatives]

    def unmatched(self) -> tuple[Unmatched, ...]:
        """Returns the first few slots that must name an entry and name none."""
        slots = [
            Unmatched(start, end, tuple(self._schema.parameter(frame.intent.name, slot.name).lists))
            for frame, slot, start, end in self._slots()
            if slot.matches == [] and not slot.suggestions
            if slot.name not in self._schema.intents[frame.intent.name].may_be_new
        ]
        return tuple(dict.fromkeys(slots))[:MAX_UNMATCHED]

    def needs_guesses(self, found: TextMatches) -> bool:
        """Whether a guess at one of the text's words could change a frame."""
        strange = self._strange_words()
        is_named = False
        for _, slot, start, end in self._slots():
            inside = words_within(self._features.words, start, end)
            best = slot.matches[0] if slot.matches else None
            if best and best.score > BEST_GUESS_SCORE:
                is_named = True
                # With the word beside it, "Jon" may be the start of a misspelt "Jon Smyth".
                is_whole = best.kind == "full" and len(inside) > 1
                if not is_whole and (inside.start - 1 in strange or inside.stop in strange):
                    return True
            elif slot.matches is not None:
                if any(map(self._is_uncommon, inside)):
                    return True
            elif slot.value is None and self._schema.slots[slot.name].kind != "dictation":
                # The song of "play candy crash" may be a game, of which one word has matched.
                is_begun = any(start <= span.start and span.end <= end for span in found.spans)
                if is_begun or not strange.isdisjoint(inside):
                    return True
        is_unsure = any(not _UNDERSTOOD.issuperset(frame.reasons) for frame in self._frames)
        return bool(strange) and is_unsure and (not is_named or len(self._frames) > 1)

    def _strange_words(self) -> set[int]:
        """Returns the numbers of the words that the model does not know."""
        rows = self._features.rows[:, 0].tolist()
        return {n for n, row in enumerate(rows) if row == UNKNOWN_WORD and self._is_uncommon(n)}

    def _is_uncommon(self, number: int) -> bool:
        word = self._features.spellings[number]
        everyday = language_of(self._request.language).names.everyday
        return word not in everyday and any(map(str.isalpha, word))

    def _slots(self) -> Iterator[tuple[Frame, Slot, int, int]]:
        """Yields each slot that was said, with its frame and its offsets in code points."""
        request = self._request
        for frame in self._frames:
            for slot in frame.slots + frame.excluded:
                if (start := slot.start) is not None:
                    if request.offsets == "utf16":
                        start = len(request.text.encode("utf-16")[: 2 + 2 * start].decode("utf-16"))
                    yield frame, slot, start, start + len(slot.text)
