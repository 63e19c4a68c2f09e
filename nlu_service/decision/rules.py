"""The reasons not to act on a frame, and the decision that follows from them."""

from collections.abc import Iterator, Sequence

from nlu_common.languages import Language
from nlu_common.wire.frames import Frame, Slot
from nlu_service.decision.familiarity import Familiarity
from nlu_service.decoding.reader import Reading
from nlu_service.features.word_features import normalized_words
from nlu_service.model.schema import CANCEL, NOT_OURS, RETRACTED, Schema

DEFAULT_ACT_CONFIDENCE = 0.9
MAX_COMMANDS = 5
# Below this a frame is likelier wrong than right.
_LEAST_CONFIDENCE = 0.4
_GUESSES = "nickname", "sound", "spelling"
# From this score on, such a match is another word for the same person, as "mum" is for Mom.
_SAME_WORD = 0.7
# With any other reason a frame is probably right, and worth reading back.
_DEFERRING = frozenset(
    ["out_of_scope", "not_offered", "unlikely", "negation", "remark", "too_many_commands"]
)


def decide(frame: Frame, reasons: Sequence[str]) -> None:
    """Adds these reasons to the frame's own."""
    frame.reasons = list(dict.fromkeys([*frame.reasons, *reasons]))
    if not frame.reasons:
        frame.decision = "act"
    else:
        frame.decision = "confirm" if _DEFERRING.isdisjoint(frame.reasons) else "defer"


class Rules:
    def __init__(
        self,
        schema: Schema,
        language: Language,
        familiarity: Familiarity | None,
        act_confidence: float,
    ) -> None:
        self._schema, self._familiarity, self._act_confidence = schema, familiarity, act_confidence
        self._kinds = [slot.kind for slot in schema.slots.values()]
        self._language, phrasing = language, language.phrasing
        self._joining = phrasing.joining_words
        self._cues = phrasing.negating_words | phrasing.excepting_words | phrasing.conditional_words

    def of_frame(self, frame: Frame, reading: Reading) -> Iterator[str]:
        name = frame.intent.name
        if name in NOT_OURS:
            yield "out_of_scope"
            return
        if frame.confidence < self._act_confidence:
            yield "unlikely" if frame.confidence < _LEAST_CONFIDENCE else "uncertain"
        yield from self._of_words(frame, reading)
        if frame.excluded:
            yield "exception"
        may_be_new = self._schema.intents[name].may_be_new
        for slot in frame.slots:
            if reason := self._of_slot(slot, slot.name in may_be_new):
                yield reason

    def of_chain(self, frames: Sequence[Frame], readings: Sequence[Reading]) -> None:
        """What the commands of one text make doubtful in each other."""
        for number, reading in enumerate(readings[:-1]):
            chunks = reading.hypothesis.chunks
            last = chunks[-1][0] if chunks else None
            if last and self._kinds[last.slot] == "dictation":
                for frame in frames[number : number + 2]:
                    decide(frame, ["run_on"])
        # What is not understood, or is withdrawn, may qualify the rest: "but keep the red one".
        doubtful = [
            each for each in frames if each.decision == "defer" or each.intent.name == CANCEL
        ]
        for frame in frames:
            if any(other is not frame for other in doubtful):
                decide(frame, ["other_command"])

    def _of_words(self, frame: Frame, reading: Reading) -> Iterator[str]:
        evidence, familiarity = reading.evidence, self._familiarity
        if not evidence or not familiarity:
            yield "old_model"
            return
        if reading.stance != "request":
            yield reading.stance
        words = evidence.unexplained
        if words:
            # A slot may have grown to take in the rest of its value.
            said = " ".join(slot.text for slot in frame.slots + frame.excluded)
            inside = set(normalized_words(said, self._language))
            words = [word for word in words if word not in inside]
        if len(words) > evidence.allowance or not self._cues.isdisjoint(words):
            yield "unexplained_words"
        if evidence.distance > familiarity.spec.most_distance:
            yield "unfamiliar"
        if reading.roles and reading.roles[-1] == RETRACTED:
            yield "incomplete"
        spellings, rows = reading.features.spellings, reading.features.rows
        for chunk, _ in reading.hypothesis.chunks:
            if self._kinds[chunk.slot] == "dictation" and any(
                spellings[word - 1] in self._joining and rows.item(word, 0) in familiarity.verbs
                for word in range(chunk.start + 2, chunk.stop)
            ):
                yield "run_on"

    def _of_slot(self, slot: Slot, may_be_new: bool) -> str | None:
        about = self._schema.slots[slot.name]
        if about.kind in ("condition", "reference"):
            return about.kind
        if slot.matches is not None and not may_be_new:
            if not slot.matches:
                return "not_in_list"
            if slot.ambiguous:
                return "ambiguous_match"
            if slot.matches[0].kind in _GUESSES and slot.matches[0].score < _SAME_WORD:
                return "guessed_match"
        return "no_value" if about.type and slot.value is None and not slot.matches else None
