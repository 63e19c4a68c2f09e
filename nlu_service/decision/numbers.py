"""Tells "down 10 degrees" from "down to 10 degrees", by the word before the number.

A few examples cannot teach a network that so small a word turns a level into a step.
"""

from nlu_common.languages import Language
from nlu_service.decoding.reader import Reading
from nlu_service.features.word_features import digest, normalized
from nlu_service.model.bundle import Bundle


class NumberLeads:
    def __init__(self, bundle: Bundle, language: Language) -> None:
        phrasing, schema = language.phrasing, bundle.schema
        self._neutral = phrasing.harmless_words - phrasing.levels
        levels = set(map(digest, phrasing.levels))
        prepositions = {digest(normalized(w)) for w in phrasing.prepositions - self._neutral}
        # By the numbers of the intent and the slot. A count has no preposition, and is not here.
        self._usual = {
            (number, list(schema.slots).index(slot)): (
                set(leads) if levels.isdisjoint(leads) else levels.union(leads)
            )
            for number, intent in enumerate(schema.intents)
            for slot, leads in bundle.familiarity.number_leads.get(intent, {}).items()
            if slot in schema.slots and not prepositions.isdisjoint(leads)
        }

    def has_a_strange_one(self, reading: Reading) -> bool:
        """Whether a number follows a word that no example of its slot has there."""
        hypothesis, spellings = reading.hypothesis, reading.features.spellings
        return any(
            spellings[start - 1] not in self._neutral and digest(spellings[start - 1]) not in usual
            for (slot, start, _), _ in hypothesis.chunks
            if (usual := self._usual.get((hypothesis.intent, slot)))
            and start - 1 in reading.outside
        )
