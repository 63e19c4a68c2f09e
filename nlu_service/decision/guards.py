"""Holds back the wordings on which a model can be confident and wrong."""

from collections.abc import Iterator
from itertools import pairwise

from nlu_common.languages import Language
from nlu_common.wire.frames import Frame
from nlu_service.decision.reasons import Reason
from nlu_service.decoding.reader import Reading
from nlu_service.features.word_features import normalized_words
from nlu_service.model.bundle import Bundle
from nlu_service.model.schema import RETRACTED

# Models of this format on have learned what `_is_too_hard` looks for.
_FORMAT_WITH_SECOND_THOUGHTS = 3
# More than the words of "never mind, just stop".
_NEGATED_WORDS = 3


class Guards:
    def __init__(self, bundle: Bundle, language: Language) -> None:
        self._withdrawal = bundle.schema.withdrawal
        self._verbs = frozenset(bundle.familiarity.verbs)
        phrasing = language.phrasing
        self._joining, self._negating = phrasing.joining_words, phrasing.negating_words
        self._dictated = [slot.kind == "dictation" for slot in bundle.schema.slots.values()]
        self._harmless, people = phrasing.harmless_words, bundle.schema.people_lists
        self._of_people = [slot.personal_list in people for slot in bundle.schema.slots.values()]
        markers = *bundle.features.word_lists.corrections, *phrasing.hesitations
        self._markers = {tuple(normalized_words(marker, language)) for marker in markers}
        self._is_old = bundle.format_version < _FORMAT_WITH_SECOND_THOUGHTS

    def reasons(self, frame: Frame, reading: Reading) -> Iterator[Reason]:
        """Yields a reason for each doubtful wording that the command has."""
        is_withdrawn = frame.intent.name == self._withdrawal
        if self._has_a_second_verb(reading) if is_withdrawn else self._has_a_joined_verb(reading):
            yield Reason("run_on")
        if self._is_old and self._is_too_hard(reading):
            yield Reason("old_model")
        if self._has_a_doubtful_pair(reading) or self._has_lost_a_negation(reading):
            yield Reason("unexplained_words")

    def _has_a_second_verb(self, reading: Reading) -> bool:
        """Whether a withdrawal may go on to what is wanted instead: "don't text Ann, call her"."""
        spellings, rows = reading.features.spellings, reading.features.rows
        negation = next((n for n, word in enumerate(spellings) if word in self._negating), 0)
        # A last word is likelier a noun ("my call"), unless a mark parts it from a whole negation.
        negated = set(spellings[negation:]) if spellings[negation] in self._negating else set()
        if len(negated - self._negating) > _NEGATED_WORDS:
            before, last = reading.features.words[-2:]
            if last.start - before.end > 1 and rows.item(-1, 0) in self._verbs:
                return True
        # In some languages the negated verb comes first.
        first = max(negation - 1, 0)
        places = [n for n in range(first, len(spellings) - 1) if rows.item(n, 0) in self._verbs]
        return bool(places) and places[-1] - max(places[0], negation) > 1

    def _has_a_joined_verb(self, reading: Reading) -> bool:
        """Whether "and" and a verb follow a slot: "open Maps and call Ann"."""
        spellings, rows = reading.features.spellings, reading.features.rows
        chunks = [chunk for chunk, _ in reading.hypothesis.chunks]
        if not chunks or self._joining.isdisjoint(spellings):
            return False
        # A verb is no sign of it inside a name ("Ann and Mark"), nor where it leads to the
        # dictated words ("text Ann and tell her...").
        accounted, done = set[int](), 0
        for slot, start, stop in chunks:
            accounted.update(range(done, start + 1) if self._dictated[slot] else range(start, stop))
            done = stop
        return any(
            spellings[n - 1] in self._joining and rows.item(n, 0) in self._verbs
            for n in range(chunks[0].start + 2, len(spellings))
            if n not in accounted
        )

    def _has_a_doubtful_pair(self, reading: Reading) -> bool:
        """Whether two like slots are both kept where one may be meant.

        So it is with a "no" or an "er" between them, and with people whom no "and" joins: "Ben from
        Acme".
        """
        spellings = reading.features.spellings
        slots = zip(reading.hypothesis.chunks, reading.roles, strict=True)
        for ((one, _), role), ((other, _), its_role) in pairwise(slots):
            if (one.slot, role) != (other.slot, its_role):
                continue
            between = spellings[one.stop : other.start]
            beginnings = (tuple(between[:length]) for length in range(1, len(between) + 1))
            if self._markers.intersection(beginnings):
                return True
            # A list may repeat its preposition: "a Ana, a Luis".
            telling = set(between) - self._harmless - set(spellings[: one.start][-2:])
            if self._of_people[one.slot] and telling and self._joining.isdisjoint(between):
                return True
        return False

    def _has_lost_a_negation(self, reading: Reading) -> bool:
        """Whether a negation stands just before a dictation: "remind me not to [go]"."""
        return any(
            not self._negating.isdisjoint(reading.features.spellings[max(start - 2, 0) : start])
            for (slot, start, _), _ in reading.hypothesis.chunks
            if self._dictated[slot]
        )

    def _is_too_hard(self, reading: Reading) -> bool:
        """Whether it takes a slot back, or dictates one slot twice."""
        slots = [chunk.slot for chunk, _ in reading.hypothesis.chunks if self._dictated[chunk.slot]]
        return RETRACTED in reading.roles or len(slots) > len(set(slots))
