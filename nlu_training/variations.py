"""Varies an example each time it is drawn, so that the model learns the phrasing, not the row."""

from collections import Counter, defaultdict
from dataclasses import replace
from random import Random

from nlu_common.words import has_words
from nlu_training.examples import Corpus, Example, Mention

_SWAP_IN_PHRASING = 0.8
_NAME_IS_A_WORD = 0.08
_STRAY_WORD = 0.04
_LONG_DICTATION = 0.06
_OPENER = 0.15
_CLOSER = 0.08


class Variations:
    def __init__(self, corpus: Corpus, swap_share: float, rng: Random) -> None:
        self._corpus = corpus
        self._swap_share = swap_share
        self._rng = rng
        self._list_of = {name: slot.personal_list for name, slot in corpus.schema.slots.items()}
        self._values: dict[tuple[str, str], list[str]] = defaultdict(list)
        outside: Counter[str] = Counter()
        for example in corpus.train:
            for mention in example.mentions:
                said = example.text[mention.start : mention.end]
                self._values[example.intent, mention.slot].append(said)
            if example.slots_known and corpus.people_lists:
                outside.update(_filled(example, [" "] * len(example.mentions)).text.lower().split())
        # Words that are no names, without the commonest, which would change a sentence's meaning.
        self._ordinary_words = [
            word for word, _ in outside.most_common()[len(outside) // 20 :] if word.isalpha()
        ]

    def vary(self, example: Example) -> Example:
        if self._swap_share and example.mentions:
            example = self._swapped(example)
        rng, corpus = self._rng, self._corpus
        # After a question that takes dictation, a filler would be part of the answer.
        if example.expects in corpus.dictated_slots:
            return example
        last = example.mentions[-1] if example.mentions else None
        if last and has_words(example.text[last.end :].strip(".?! ")):
            last = None
        if (
            last
            and self._names_person(last)
            and rng.random() < _STRAY_WORD * bool(self._swap_share)
        ):
            example = self._with_stray_word(example, last)
        elif corpus.closers and rng.random() < _CLOSER:
            dictating = last.slot in corpus.dictated_slots if last else not example.slots_known
            if not dictating:
                example = replace(example, text=f"{example.text} {rng.choice(corpus.closers)}")
        if corpus.openers and rng.random() < _OPENER:
            example = _after(rng.choice(corpus.openers) + " ", example)
        return example

    def _swapped(self, example: Example) -> Example:
        rng = self._rng
        share = _SWAP_IN_PHRASING if example.phrasing else self._swap_share
        values, listed = [], example.listed
        for mention in example.mentions:
            value = example.text[mention.start : mention.end]
            if self._names_person(mention) and rng.random() < _NAME_IS_A_WORD:
                # Only the user's list can say that this word is a name.
                value = rng.choice(self._ordinary_words)
                listed = (*listed, str(self._list_of[mention.slot]))
            elif rng.random() < share:
                value = self._value(example, mention.slot) or value
            while mention.slot in self._corpus.dictated_slots and rng.random() < _LONG_DICTATION:
                value += " " + " ".join(self._value(example, mention.slot) for _ in range(2))
            values.append(value)
        return replace(_filled(example, values), listed=listed)

    def _value(self, example: Example, slot: str) -> str:
        given, seen = self._corpus.slot_values.get(slot), self._values[example.intent, slot]
        return self._rng.choice(given if given and self._rng.random() < 0.5 else seen or [""])

    def _names_person(self, mention: Mention) -> bool:
        is_person = self._list_of[mention.slot] in self._corpus.people_lists
        return is_person and bool(self._ordinary_words)

    def _with_stray_word(self, example: Example, name: Mention) -> Example:
        """A word after a name that the user's list knows is no part of that name."""
        if any(slot in self._corpus.dictated_slots for slot in self._slots_of(example)):
            return example
        text = f"{example.text[: name.end]} {self._rng.choice(self._ordinary_words)}"
        return replace(example, text=text, listed=(*example.listed, str(self._list_of[name.slot])))

    def _slots_of(self, example: Example) -> list[str]:
        return self._corpus.schema.intents[example.intent].slots


def _filled(example: Example, values: list[str]) -> Example:
    """The example with these values in its slots."""
    text, mentions, done = "", [], 0
    for mention, value in zip(example.mentions, values, strict=True):
        text += example.text[done : mention.start]
        mentions.append(Mention(mention.slot, len(text), len(text) + len(value)))
        text, done = text + value, mention.end
    return replace(example, text=text + example.text[done:], mentions=tuple(mentions))


def _after(opener: str, example: Example) -> Example:
    shift = len(opener)
    mentions = tuple(Mention(m.slot, m.start + shift, m.end + shift) for m in example.mentions)
    return replace(example, text=opener + example.text, mentions=mentions)
