"""From a request and its matches to a frame."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from tokenizers import Tokenizer

from nlu_common.errors import KithError
from nlu_common.wire.frames import Frame, Intent, ParseResult
from nlu_common.wire.requests import ParseRequest
from nlu_common.wire.spans import TextMatches
from nlu_service.decoding.decoder import Decoder, Reading
from nlu_service.features.featurizer import Features, Featurizer
from nlu_service.model.bundle import load_bundle, shipped_assistant
from nlu_service.model.network import Network, Scores
from nlu_service.slots.filling import Tagged, fill_slots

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
        scores = self._scores(prepared, matches)
        results = []
        for item, found, (tags, intents) in zip(prepared, matches, scores, strict=True):
            readings = self._decoder.decode(tags, intents, 1 + item.request.alternatives)
            best, *others = (self._frame(reading, item, found) for reading in readings)
            results.append(
                ParseResult(
                    best.domain,
                    best.intent,
                    best.slots,
                    text=item.request.text,
                    alternatives=others,
                    personalization=personalization,
                    model=self.name,
                )
            )
        return results

    def _scores(self, prepared: Sequence[Prepared], matches: Sequence[TextMatches]) -> list[Scores]:
        for item, found in zip(prepared, matches, strict=True):
            self._featurizer.personalize(item.features, found)
        return self._network.score([item.features for item in prepared])

    def _frame(self, reading: Reading, item: Prepared, found: TextMatches) -> Frame:
        intent = self._intents[reading.intent]
        tagged = [
            Tagged(self._slots[chunk.slot], None, range(chunk.start, chunk.stop), round(p, _DIGITS))
            for chunk, p in reading.chunks
        ]
        words = item.features.words
        slots = fill_slots(
            item.request, words, range(len(words)), found, self.schema, intent, tagged
        )
        confidence = round(reading.confidence, _DIGITS)
        return Frame(self.schema.intents[intent].domain, Intent(intent, confidence), slots)
