"""Varies an example each time it is drawn, so that the model learns the phrasing, not the row."""

from collections import Counter
from dataclasses import replace
from random import Random

from nlu_common.words import has_words
from nlu_training.examples import Corpus, Example, Mention
from nlu_training.value_stock import ValueStock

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
        self._stock = ValueStock(corpus, rng)
        outside = Counter(
            word
            for example in corpus.train
            if example.slots_known and corpus.people_lists
            for word in example.wording().split()
        )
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
        for mention, value in zip(example.mentions, example.values(), strict=True):
            if self._names_person(mention) and rng.random() < _NAME_IS_A_WORD:
                # Only the user's list can say that this word is a name.
                value = rng.choice(self._ordinary_words)
                listed = (*listed, str(self._list_of[mention.slot]))
            elif rng.random() < share:
                value = self._stock.draw(example, mention)
            while mention.slot in self._corpus.dictated_slots and rng.random() < _LONG_DICTATION:
                value += "".join(" " + self._stock.draw(example, mention) for _ in range(2))
            values.append(value)
        return replace(example.with_values(values), listed=listed)

    def _names_person(self, mention: Mention) -> bool:
        is_person = self._list_of[mention.slot] in self._corpus.people_lists
        return is_person and bool(self._ordinary_words)

    def _with_stray_word(self, example: Example, name: Mention) -> Example:
        """A word after a name that the user's list knows is no part of that name."""
        slots = self._corpus.schema.intents[example.intent].slots
        if any(slot in self._corpus.dictated_slots for slot in slots):
            return example
        text = f"{example.text[: name.end]} {self._rng.choice(self._ordinary_words)}"
        return replace(example, text=text, listed=(*example.listed, str(self._list_of[name.slot])))


def _after(opener: str, example: Example) -> Example:
    shift = len(opener)
    mentions = tuple(Mention(m.slot, m.start + shift, m.end + shift) for m in example.mentions)
    return replace(example, text=opener + example.text, mentions=mentions)
