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
from nlu_service.slots.filling import SlotFiller

_DIGITS = 4


@dataclass(slots=True)
class Prepared:
    request: ParseRequest
    features: Features
    # Matches that were guessed, and the network's scores for them.
    guess: tuple[TextMatches, Scores] | None = None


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

    def score_ahead(self, item: Prepared, lists: tuple[str, ...]) -> None:
        """Runs the network as if the user had these lists and the text named no entry of them."""
        nothing, lexical = TextMatches(lists, []), item.features
        features = Features(lexical.words, lexical.rows, lexical.flags.copy())
        self._featurizer.personalize(features, nothing)
        item.guess = nothing, self._network.score([features])[0]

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

    def _scores(self, prepared: Sequence[Prepared], matches: Sequence[TextMatches]) -> list[Scores]:
        if len(prepared) == 1 and (guess := prepared[0].guess) and guess[0] == matches[0]:
            return [guess[1]]
        for item, found in zip(prepared, matches, strict=True):
            self._featurizer.personalize(item.features, found)
        return self._network.score([item.features for item in prepared])

    def _frame(self, reading: Reading, item: Prepared, found: TextMatches) -> Frame:
        intent = self._intents[reading.intent]
        filler = SlotFiller(item.request, item.features.words, found, intent)
        limits = [*(chunk.start for chunk, _ in reading.chunks), len(item.features.words)][1:]
        slots = []
        for (chunk, confidence), limit in zip(reading.chunks, limits, strict=True):
            name, words = self._slots[chunk.slot], range(chunk.start, chunk.stop)
            slots.append(
                filler.fill(name, self.schema.slots[name], words, limit, round(confidence, _DIGITS))
            )
        confidence = round(reading.confidence, _DIGITS)
        return Frame(self.schema.intents[intent].domain, Intent(intent, confidence), slots)
