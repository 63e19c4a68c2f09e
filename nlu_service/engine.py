"""From a request and its matches to a frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from tokenizers import Tokenizer

from nlu_common.errors import KithError
from nlu_common.frames import Frame, Intent, ParseResult, Slot
from nlu_common.requests import ParseRequest
from nlu_common.spans import TextMatches
from nlu_service.bundle import load_bundle, shipped_assistant
from nlu_service.decoder import Decoder, Reading
from nlu_service.features import Features, Featurizer
from nlu_service.network import Network
from nlu_service.slot_matches import ranked_matches, spans_naming
from nlu_service.tags import Chunk
from nlu_service.values import resolve

_PAIRS = ("(", ")"), ("[", "]"), ("“", "”"), ("«", "»"), ('"', '"')
_DIGITS = 4


@dataclass(slots=True)
class Prepared:
    request: ParseRequest
    features: Features


class Engine:
    """One loaded model. A parse has two halves, so that the first can run beside the matcher."""

    def __init__(self, bundle_dir: Path | None = None) -> None:
        bundle = load_bundle(bundle_dir or shipped_assistant())
        self.name = bundle.name
        self.schema = bundle.schema
        self._intents = list(bundle.schema.intents)
        self._slots = list(bundle.schema.slots)
        tokenizer = Tokenizer.from_str(bundle.tokenizer) if bundle.tokenizer else None
        self._featurizer = Featurizer(bundle.features, tokenizer)
        self._network = Network(bundle.network)
        self._decoder = Decoder(bundle.transitions, bundle.tag_priors)

    def prepare(self, request: ParseRequest) -> Prepared:
        context = request.context
        previous, expects = (context.intent, context.expects) if context else (None, None)
        if previous is not None and previous not in self.schema.intents:
            raise KithError("context.intent: is not one of this model's intents")
        if expects is not None and expects not in self.schema.slots:
            raise KithError("context.expects: is not one of this model's slots")
        return Prepared(request, self._featurizer.lexical(request.text, previous, expects))

    def finish(
        self,
        prepared: Sequence[Prepared],
        matches: Sequence[TextMatches] | None,
        personalization: str,
    ) -> list[ParseResult]:
        """Uses up `prepared`: the matches are written into its features."""
        matches = matches or [TextMatches((), [])] * len(prepared)
        for item, found in zip(prepared, matches, strict=True):
            self._featurizer.personalize(item.features, found)
        scores = self._network.score([item.features for item in prepared])

        results = []
        for item, found, (tags, intents) in zip(prepared, matches, scores, strict=True):
            readings = self._decoder.decode(tags, intents, 1 + item.request.alternatives)
            best, *others = (self._frame(reading, item, found) for reading in readings)
            results.append(
                ParseResult(
                    item.request.text,
                    best.domain,
                    best.intent,
                    best.slots,
                    others,
                    personalization,
                    self.name,
                )
            )
        return results

    def _frame(self, reading: Reading, item: Prepared, found: TextMatches) -> Frame:
        intent = self._intents[reading.intent]
        return Frame(
            self.schema.intents[intent].domain,
            Intent(intent, round(reading.confidence, _DIGITS)),
            [self._slot(*chunk, intent, item, found) for chunk in reading.chunks],
        )

    def _slot(
        self, chunk: Chunk, confidence: float, intent: str, item: Prepared, found: TextMatches
    ) -> Slot:
        request, words = item.request, item.features.words
        name = self._slots[chunk.slot]
        schema = self.schema.slots[name]
        start, end = words[chunk.start].start, words[chunk.stop - 1].end

        matches = None
        if schema.personal_list in found.lists:
            near = [
                span
                for span in found.spans
                if span.start < end and span.end > start and span.list == schema.personal_list
            ]
            spans = spans_naming(words, range(chunk.start, chunk.stop), near)
            matches = ranked_matches(spans, request.context.candidates if request.context else ())
            # The model does not read the mark in "Yahoo!", but the entry shows that it belongs.
            if spans and request.text[end : spans[0].end] in ("!", "?", "."):
                end = spans[0].end
        start, end = _with_paired_marks(request.text, start, end)

        text = request.text[start:end]
        value: str | dict[str, Any] | None = schema.canonical(text)
        if value is None and schema.type:
            before, after = request.text[:start], request.text[end:]
            value = resolve(schema.type, text, request.speaker_clock(), before, intent, after)
        if request.offsets == "utf16":
            start, end = _utf16_length(request.text[:start]), _utf16_length(request.text[:end])
        ambiguous = bool(matches and len(matches) > 1 and matches[0].score == matches[1].score)
        return Slot(name, text, start, end, round(confidence, _DIGITS), value, matches, ambiguous)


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
