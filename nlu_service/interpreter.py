"""One model: from a text's features and matches to the frames of its commands."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

from tokenizers import Tokenizer

from nlu_common.errors import KithError
from nlu_common.wire.frames import Frame, Intent, ParseResult
from nlu_common.wire.requests import ParseRequest
from nlu_common.wire.spans import TextMatches
from nlu_service.decision.familiarity import Familiarity
from nlu_service.decision.rules import MAX_COMMANDS, Rules, decide
from nlu_service.decoding.commands import Segment, Segmenter
from nlu_service.decoding.decoder import Decoder
from nlu_service.decoding.reader import CommandReader, Reading
from nlu_service.features.featurizer import Features, Featurizer
from nlu_service.model.bundle import Bundle
from nlu_service.model.network import Network, Scores
from nlu_service.model.schema import EXCLUDED, RETRACTED, ROLE_MARK
from nlu_service.slots.filling import Tagged, fill_slots

_DIGITS = 4
_WITHOUT_LISTS = "unavailable", "throttled"


@dataclass(slots=True)
class Prepared:
    """A request with the features that need no profile."""

    interpreter: "Interpreter"
    request: ParseRequest
    features: Features
    expects: str | None


class Interpreter:
    def __init__(self, bundle: Bundle, act_confidence: float) -> None:
        self.name = bundle.name
        self.schema = schema = bundle.schema
        self._intents, self._slots = list(schema.intents), list(schema.slots)
        tokenizer = Tokenizer.from_str(bundle.tokenizer) if bundle.tokenizer else None
        self._featurizer = Featurizer(bundle.features, tokenizer)
        self.language = language = self._featurizer.language
        self._network = Network(bundle.network)
        self._familiarity = None
        if bundle.familiarity and bundle.centroids is not None:
            self._familiarity = Familiarity(bundle.familiarity, bundle.centroids, language.phrasing)
        self._segmenter = Segmenter(language)
        decoder = Decoder(bundle.transitions, bundle.tag_priors)
        self._reader = CommandReader(schema, language, decoder, self._familiarity)
        self._rules = Rules(schema, language, self._familiarity, act_confidence)

    def prepare(self, request: ParseRequest) -> Prepared:
        context, schema = request.context, self.schema
        previous, expects = (context.intent, context.expects) if context else (None, None)
        if previous is not None and previous not in schema.intents:
            raise KithError("context.intent: is not one of this model's intents")
        if expects is not None and expects not in schema.slots:
            expects = expects.partition(ROLE_MARK)[0]
            if expects not in schema.slots:
                raise KithError("context.expects: is not one of this model's slots")
        for number, intent in enumerate(request.intents or ()):
            if intent not in schema.intents:
                raise KithError(f"intents[{number}]: is not one of this model's intents")
        features = self._featurizer.lexical(request.text, previous, expects)
        return Prepared(self, request, features, expects)

    def finish(
        self, prepared: Sequence[Prepared], matches: Sequence[TextMatches], personalization: str
    ) -> list[ParseResult]:
        for item, found in zip(prepared, matches, strict=True):
            self._featurizer.personalize(item.features, found)
        scores = self._network.score([item.features for item in prepared])
        return [
            self._result(*each, personalization)
            for each in zip(prepared, matches, scores, strict=True)
        ]

    def _result(
        self, item: Prepared, found: TextMatches, scores: Scores, personalization: str
    ) -> ParseResult:
        segments, readings = self._commands(item, found, scores)
        reasons = ["too_many_commands"] if len(segments) > MAX_COMMANDS else []
        if personalization in _WITHOUT_LISTS and self.schema.lists:
            reasons.append("lists_unavailable")
        frames = [
            self._frame(best, item, segment.words, found, reasons)
            for segment, (best, *_) in zip(segments, readings, strict=False)
        ]
        alternatives = [
            self._frame(other, item, segments[0].words, found, [*reasons, "alternative"])
            for other in readings[0][1:]
        ]
        if len(frames) > 1:
            self._rules.of_chain(frames, [best for best, *_ in readings])

        first = frames[0]
        return ParseResult(
            first.domain,
            first.intent,
            first.slots,
            excluded=first.excluded,
            confidence=first.confidence,
            decision=first.decision,
            reasons=first.reasons,
            text=item.request.text,
            then=frames[1:],
            alternatives=alternatives,
            personalization=personalization,
            model=self.name,
        )

    def _commands(
        self, item: Prepared, found: TextMatches, scores: Scores
    ) -> tuple[list[Segment], list[list[Reading]]]:
        """The words of each command, and the readings of those that are within the limit."""
        features, count = item.features, 1 + item.request.alternatives
        whole, parts = Segment(range(len(features.words)), 1.0), list[Segment]()
        if scores.words is not None:
            whole, parts = self._segmenter.split(scores.words[:, 0], features.spellings)
        if not parts:
            return [whole], [self._reader.read(features, scores, count, whole.probability)]

        apart = self._read_apart(item, found, parts)
        if len(parts) <= MAX_COMMANDS:
            # A likely boundary is none if what it leaves is no command: "try / and book a table".
            as_one = self._reader.read(features, scores, count, whole.probability)
            of_parts = math.prod(best.hypothesis.probability for best, *_ in apart)
            of_whole = whole.probability * as_one[0].hypothesis.probability
            if of_whole > (1 - whole.probability) * of_parts:
                return [whole], [as_one]
        return parts, apart

    def _read_apart(
        self, item: Prepared, found: TextMatches, parts: Sequence[Segment]
    ) -> list[list[Reading]]:
        """Each command alone, with the one before as its previous turn."""
        request, readings = item.request, list[list[Reading]]()
        previous, expects = request.context.intent if request.context else None, item.expects
        for words, probability in parts[:MAX_COMMANDS]:
            own_words = item.features.words[words.start : words.stop]
            features = self._featurizer.lexical(request.text, previous, expects, own_words)
            self._featurizer.personalize(features, found)
            [scores] = self._network.score([features])
            count = 1 if readings else 1 + request.alternatives
            readings.append(self._reader.read(features, scores, count, probability))
            previous, expects = self._intents[readings[-1][0].hypothesis.intent], None
        return readings

    def _frame(
        self, reading: Reading, item: Prepared, words: range, found: TextMatches, reasons: list[str]
    ) -> Frame:
        hypothesis, request, first = reading.hypothesis, item.request, words.start
        name = self._intents[hypothesis.intent]
        tagged = [
            Tagged(self._slots[slot], role, range(first + start, first + stop), round(p, _DIGITS))
            for ((slot, start, stop), p), role in zip(hypothesis.chunks, reading.roles, strict=True)
        ]
        confidence = hypothesis.probability
        if self._familiarity and reading.evidence:
            confidence = self._familiarity.confidence(reading.evidence)
        frame = Frame(
            self.schema.intents[name].domain,
            Intent(name, round(hypothesis.confidence, _DIGITS)),
            [],
            confidence=round(min(confidence, hypothesis.confidence), _DIGITS),
        )
        for slot in fill_slots(
            request, item.features.words, words, found, self.schema, name, tagged
        ):
            if slot.role == EXCLUDED:
                slot.role = None
                frame.excluded.append(slot)
            elif slot.role != RETRACTED:
                frame.slots.append(slot)
        if request.intents and name not in request.intents:
            reasons = [*reasons, "not_offered"]
        decide(frame, [*self._rules.of_frame(frame, reading), *reasons])
        return frame
