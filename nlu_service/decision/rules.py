"""The reasons not to act on a frame, and the decision that follows from them."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

from nlu_common.languages import Language
from nlu_common.wire.frames import Frame, Slot
from nlu_service.decision.familiarity import Familiarity
from nlu_service.decoding.reader import Reading
from nlu_service.features.word_features import normalized_words
from nlu_service.model.schema import NOT_OURS, RETRACTED, Schema

# The lowest at which 98% of the assistant's `act` frames are wholly right on development data.
DEFAULT_ACT_CONFIDENCE = 0.88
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
_NOT_UNDERSTOOD = _DEFERRING - {"not_offered"} | {"uncertain", "unexplained_words"}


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
        self._slots = list(schema.slots.values())
        self._language, phrasing = language, language.phrasing
        self._joining, self._negating = phrasing.joining_words, phrasing.negating_words
        self._second_thoughts = phrasing.negating_words.union(phrasing.hesitations)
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
        for pair, reading in zip(pairwise(frames), readings, strict=False):
            chunks = reading.hypothesis.chunks
            dictating = chunks and self._slots[chunks[-1][0].slot].kind == "dictation"
            # "Skip this and play the next" says one thing twice, and in "close all apps and leave
            # Maps open" the second half qualifies the first.
            first, second = ({slot.name for slot in frame.slots} for frame in pair)
            if dictating or (pair[0].intent.name == pair[1].intent.name and not first & second):
                for frame in pair:
                    decide(frame, ["run_on"])
        # What is not understood, or is withdrawn, may qualify the rest: "but keep the red one".
        doubtful = [
            frame
            for frame in frames
            if frame.intent.name == self._schema.withdrawal
            or not _NOT_UNDERSTOOD.isdisjoint(frame.reasons)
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
        if RETRACTED in reading.roles and not self._is_replaced(reading):
            yield "incomplete"
        if self._may_go_on(frame, reading, familiarity.verbs):
            yield "run_on"
        if self._has_lost_a_second_thought(reading):
            yield "unexplained_words"

    def _may_go_on(self, frame: Frame, reading: Reading, verbs: frozenset[int]) -> bool:
        """Whether a second command may have been taken for a part of this one."""
        spellings, rows = reading.features.spellings, reading.features.rows
        if frame.intent.name == self._schema.withdrawal:
            # A second verb may be what is wanted instead: "don't text Ann, call her".
            first = next((n for n, word in enumerate(spellings) if word in self._negating), 0) + 1
            places = [n for n in range(first, len(spellings) - 1) if rows.item(n, 0) in verbs]
            return bool(places) and places[-1] - places[0] > 1
        if self._joining.isdisjoint(spellings) or not reading.hypothesis.chunks:
            return False
        chunks = [chunk for chunk, _ in reading.hypothesis.chunks]
        dictated = [self._slots[chunk.slot].kind == "dictation" for chunk in chunks]
        # A verb is no sign of it inside a name ("Ann and Mark"), nor where it leads to the
        # dictated words ("text Ann and tell her...").
        accounted, done = set[int](), 0
        for (_, start, stop), is_dictated in zip(chunks, dictated, strict=True):
            accounted.update(range(done, start + 1) if is_dictated else range(start, stop))
            done = stop
        # "Text Ann hello and Bo goodbye" has a slot between two dictations of one kind.
        triples = zip(chunks, chunks[1:], chunks[2:], dictated, strict=False)
        return any(a.slot == c.slot != b.slot and first for a, b, c, first in triples) or any(
            spellings[n - 1] in self._joining and rows.item(n, 0) in verbs and n not in accounted
            for n in range(chunks[0].start + 2, len(spellings))
        )

    def _has_lost_a_second_thought(self, reading: Reading) -> bool:
        spellings = reading.features.spellings
        if self._second_thoughts.isdisjoint(spellings):
            return False
        chunks = [chunk for chunk, _ in reading.hypothesis.chunks]
        # "Ann, er, Bo" may be one person or two.
        between_likes = [
            spellings[one.stop : other.start]
            for (one, role), (other, its_role) in pairwise(zip(chunks, reading.roles, strict=True))
            if (one.slot, role) == (other.slot, its_role)
        ]
        # In "remind me not to [go]", the task has lost its negation.
        before_dictation = [
            spellings[max(start - 2, 0) : start]
            for slot, start, _ in chunks
            if self._slots[slot].kind == "dictation"
        ]
        return any(map(self._second_thoughts.intersection, between_likes)) or any(
            map(self._negating.intersection, before_dictation)
        )

    def _is_replaced(self, reading: Reading) -> bool:
        """Whether each slot that was taken back is followed by its like."""
        slots = [chunk.slot for chunk, _ in reading.hypothesis.chunks]
        likes = [self._slots[slot].personal_list or slot for slot in slots]
        return all(
            like in likes[number + 1 :]
            for number, (like, role) in enumerate(zip(likes, reading.roles, strict=True))
            if role == RETRACTED
        )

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
