"""Adds to a request a slot that another request of its intent has: "find a bus, from Leeds".

With few examples, a slot is otherwise seen in one or two sentences, and a request that goes on in a
second clause looks like two.
"""

from collections import defaultdict
from dataclasses import replace
from random import Random

from nlu_service.model.schema import EXCLUDED, RETRACTED
from nlu_training.augment.edits import appended, excerpt, inserted
from nlu_training.data.examples import Corpus, Example, Mention

_LEAD_WORDS = 3


class Additions:
    def __init__(self, corpus: Corpus, rng: Random) -> None:
        self._corpus, self._rng = corpus, rng
        self._phrasing, names = corpus.spoken_in.phrasing, corpus.spoken_in.names
        self._articles = names.articles | names.possessives
        # For each intent and slot: the words that say it, from their preposition on.
        self._phrases: dict[str, dict[str, list[Example]]] = defaultdict(lambda: defaultdict(list))
        for example in filter(self._is_plain, corpus.train):
            for mention in example.mentions:
                if mention.role not in (EXCLUDED, RETRACTED) and (
                    lead := self._lead(example, mention)
                ):
                    phrase = inserted(excerpt(example, mention, mention), 0, lead)
                    self._phrases[example.intent][mention.slot].append(phrase)

    def extended(self, example: Example) -> Example | None:
        """Returns the example with one more slot, or None if there is none to add."""
        phrases, said = self._phrases[example.intent], {each.slot for each in example.mentions}
        lacking = [slot for slot in phrases if slot not in said]
        if not (lacking and self._phrasing.additions and self._is_plain(example)):
            return None
        rng = self._rng
        text = example.text.rstrip(" .?!")
        if any(each.end > len(text) for each in example.mentions):
            return None
        first = replace(example, text=text + rng.choice(self._phrasing.additions))
        return appended(first, rng.choice(phrases[rng.choice(lacking)]))

    def _is_plain(self, example: Example) -> bool:
        is_first = not (example.previous_intent or example.expects or example.unlisted)
        dictates = any(each.slot in self._corpus.dictated_slots for each in example.mentions)
        return is_first and example.slots_known and example.stance == "request" and not dictates

    def _lead(self, example: Example, mention: Mention) -> str:
        """Returns the words from a preposition up to the mention, if the phrase ends with that."""
        prepositions = self._phrasing.prepositions
        following = example.text[mention.end :].lower().split()[:1]
        if following and following[0].isalpha() and following[0] not in prepositions:
            return ""
        done = max((each.end for each in example.mentions if each.end <= mention.start), default=0)
        words = example.text[done : mention.start].lower().split()[-_LEAD_WORDS:]
        places = [n for n, word in enumerate(words) if word in prepositions]
        if not places:
            return ""
        start = places[-1]
        while start - 1 in places:
            start -= 1
        # An article alone leads to the verb's object, which cannot come last.
        return "" if words[start] in self._articles else " ".join([*words[start:], ""])
