"""Decides whether to act on a filled frame: from its confidence, its wording and its slots."""

from collections.abc import Iterable, Iterator

from nlu_common.languages import Language
from nlu_common.wire.frames import Frame
from nlu_service.decision.familiarity import Evidence, Familiarity
from nlu_service.decision.guards import Guards
from nlu_service.decision.numbers import NumberLeads
from nlu_service.decision.reasons import Reason, decide
from nlu_service.decision.validation import validate
from nlu_service.decoding.reader import Reading
from nlu_service.features.word_features import normalized_words
from nlu_service.model.bundle import Bundle

# The lowest at which 98% of the assistant's `act` frames are wholly right on development data.
DEFAULT_ACT_CONFIDENCE = 0.88
# Below this a frame is likelier wrong than right.
_LEAST_CONFIDENCE = 0.4
_DIGITS = 4
# A model of an older format has learned nothing of negations or chains.
_OLDEST_TO_ACT = 2


class Judge:
    def __init__(self, bundle: Bundle, language: Language, act_confidence: float) -> None:
        self._schema, self._language, self._act_confidence = bundle.schema, language, act_confidence
        phrasing = language.phrasing
        harmless = bundle.features.word_lists.harmless_words
        self._familiarity = Familiarity(bundle.familiarity, bundle.centroids, harmless)
        self._is_too_old = bundle.format_version < _OLDEST_TO_ACT
        self._guards = Guards(bundle, language)
        self._leads = NumberLeads(bundle, language)
        self._cues = phrasing.negating_words | phrasing.excepting_words | phrasing.conditional_words

    def decide(self, frame: Frame, reading: Reading, others: Iterable[Reason]) -> None:
        """Sets the frame's confidence, reasons and decision. `others` come from the request."""
        evidence = self._familiarity.evidence(reading)
        confidence = self._familiarity.confidence(evidence)
        frame.confidence = round(min(confidence, reading.hypothesis.confidence), _DIGITS)
        decide(frame, [*self._reasons(frame, reading, evidence), *others])

    def _reasons(self, frame: Frame, reading: Reading, evidence: Evidence) -> Iterator[Reason]:
        if frame.intent.name in self._schema.out_of_scope:
            yield Reason("out_of_scope")
            return
        if frame.confidence < self._act_confidence:
            yield Reason("unlikely" if frame.confidence < _LEAST_CONFIDENCE else "uncertain")
        yield from self._of_wording(frame, reading, evidence)
        yield from validate(frame, self._schema)

    def _of_wording(self, frame: Frame, reading: Reading, evidence: Evidence) -> Iterator[Reason]:
        if self._is_too_old:
            yield Reason("old_model")
            return
        if reading.stance != "request":
            yield Reason(reading.stance)
        words = evidence.unexplained
        if words:
            # A slot may have grown to take in the rest of its value.
            said = " ".join(slot.text for slot in frame.slots + frame.excluded)
            inside = set(normalized_words(said, self._language))
            words = [word for word in words if word not in inside]
        too_many = len(words) > evidence.allowance
        is_a_guess = evidence.guesses_a_choice or self._leads.has_a_strange_one(reading)
        if too_many or is_a_guess or not self._cues.isdisjoint(words):
            yield Reason("unexplained_words")
        if evidence.distance > self._familiarity.spec.most_distance:
            yield Reason("unfamiliar")
        yield from self._guards.reasons(frame, reading)
