"""Varies an example each time it is drawn, so that the model learns the phrasing, not the row."""

from collections import Counter
from collections.abc import Sequence, Set
from dataclasses import replace
from itertools import pairwise
from random import Random

from nlu_common.text.words import spoken_words
from nlu_service.model.schema import RETRACTED
from nlu_training.augment.edits import final_mention, inserted
from nlu_training.augment.quoting import Quoting
from nlu_training.augment.value_stock import ValueStock
from nlu_training.data.examples import Corpus, Example, Mention

_SWAP_IN_PHRASING = 0.8
_NAME_IS_ORDINARY = 0.08
_STRAY_WORD = 0.12
_ONE_MORE_PERSON = 0.25
_LONG_DICTATION = 0.06
_JOINED_DICTATION = 0.05
_CLIPPED_DICTATION = 0.12
_MOST_USES_AS_A_WORD = 200
_OPENER = 0.15
_CLOSER = 0.08
_STUMBLE = 0.08
_STUMBLE_REPEATS = 0.3


def _no_values(fillers: Sequence[str], values: Set[str]) -> list[str]:
    """Where "now" is a time, "right now" as a filler would teach the model to miss it."""
    return [each for each in fillers if values.isdisjoint((each, each.rpartition(" ")[2]))]


class Variations:
    def __init__(self, corpus: Corpus, stock: ValueStock, swap_share: float, rng: Random) -> None:
        self._corpus = corpus
        self._swap_share = swap_share
        self._rng = rng
        self._stock = stock
        self._language = corpus.spoken_in
        self._and = self._language.phrasing.conjunction
        phrasing = self._language.phrasing
        values = {value.lower() for example in corpus.train for value in example.values()}
        self._openers = corpus.openers or _no_values(phrasing.openers, values) * bool(swap_share)
        self._closers = corpus.closers or _no_values(phrasing.closers, values) * bool(swap_share)
        self._hesitations = corpus.hesitations or phrasing.hesitations * bool(swap_share)
        self._quoting = Quoting(corpus, rng)
        self._list_named_by = corpus.naming_slots()
        outside = Counter(
            word
            for example in corpus.train
            if example.slots_known and self._list_named_by
            for word in example.wording().split()
            if word.isalpha()
        )
        # Words that are no names, without the commonest, which would change a sentence's meaning.
        self._rare_words = [word for word, _ in outside.most_common()[len(outside) // 20 :]]
        self._slot_words = sorted(
            {
                word
                for example in corpus.train
                for mention, value in zip(example.mentions, example.values(), strict=True)
                if corpus.people_lists and not corpus.schema.slots[mention.slot].personal_list
                for word in value.lower().split()
                if len(word) > 3 and word.isalpha()
            }
        )
        self._common_words = list(outside.elements())
        self._list_of_word = {
            value.lower(): name
            for example in corpus.train
            for mention, value in zip(example.mentions, example.values(), strict=True)
            if (name := corpus.schema.list_of[mention.slot]) and value.isalpha()
            if outside[value.lower()] < _MOST_USES_AS_A_WORD
        }

    def vary(self, example: Example) -> Example:
        if self._swap_share and example.mentions:
            example = self._with_more_people(self._swapped(example))
            example = self._quoting.perhaps_quoting(example)
        elif self._swap_share:
            example = self._naming_entries(example)
        # After a question that takes dictation, a filler would be part of the answer.
        if example.expects in self._corpus.dictated_slots:
            return example
        example = self._with_ending(example)
        if self._hesitations and self._rng.random() < _STUMBLE:
            example = self._with_stumble(example)
        if self._openers and self._rng.random() < _OPENER:
            example = inserted(example, 0, self._rng.choice(self._openers) + " ")
        return example

    def _naming_entries(self, example: Example) -> Example:
        """The user may have what a sentence with no slots names: "I called Ann yesterday"."""
        words = [word.strip(",.?!") for word in example.text.lower().split()]
        named = [(self._list_of_word[word], word) for word in words if word in self._list_of_word]
        return replace(example, quoted=(self._rng.choice(named),)) if named else example

    def _swapped(self, example: Example) -> Example:
        rng = self._rng
        share = _SWAP_IN_PHRASING if example.phrasing else self._swap_share
        values, odd_names = [], example.odd_names
        for mention, value in zip(example.mentions, example.values(), strict=True):
            name = self._list_named_by.get(mention.slot)
            # Where the slot is all the phrasing has in front, ordinary words would be a command.
            placed = mention.start > 0 or example.expects
            may_list = name and placed and self._rare_words and name not in example.unlisted
            if name and may_list and rng.random() < _NAME_IS_ORDINARY:
                value, odd_names = self._ordinary_name(name), (*odd_names, name)
            elif rng.random() < share and mention.role != RETRACTED:
                value = self._stock.draw(example, mention)
            if mention.slot in self._corpus.dictated_slots:
                value = self._dictation(value, example, mention)
            values.append(value)
        return replace(example.with_values(values), odd_names=odd_names)

    def _with_more_people(self, example: Example) -> Example:
        """Puts a name before "Ann and Bo". The model sees no comma, so the list must part them."""
        for first, second in pairwise(example.mentions):
            name = self._list_named_by.get(first.slot)
            if (
                name in self._corpus.people_lists
                and example.text[first.end : second.start].strip(", ") == self._and
                and self._rng.random() < _ONE_MORE_PERSON
            ):
                person = self._stock.draw(example, first)
                added = Mention(first.slot, 0, len(person), first.role)
                longer = inserted(example, first.start, f"{person}, ", added)
                return replace(longer, listed=(*example.listed, name))
        return example

    def _ordinary_name(self, list_name: str) -> str:
        rng = self._rng
        words = [self._uncommon_word()]
        if list_name not in self._corpus.people_lists:
            words += rng.choices(self._common_words, k=rng.choice((0, 1, 1, 2, 3)))
            rng.shuffle(words)
        return " ".join(words)

    def _uncommon_word(self) -> str:
        sources = [words for words in (self._rare_words, self._slot_words) if words]
        return self._rng.choice(self._rng.choice(sources))

    def _dictation(self, value: str, example: Example, mention: Mention) -> str:
        """Dictation may run on, and may begin with any word."""
        while self._rng.random() < _LONG_DICTATION:
            value += "".join(" " + self._stock.draw(example, mention) for _ in range(2))
        if self._rng.random() < _JOINED_DICTATION and final_mention(example) == mention:
            value += f" {self._and} {self._stock.draw(example, mention)}"
        words = spoken_words(value, self._language)
        if len(words) > 3 and self._rng.random() < _CLIPPED_DICTATION:
            longest = max(words[:-2], key=lambda word: len(word.text))
            return value[longest.start :]
        return value

    def _with_stumble(self, example: Example) -> Example:
        """Hesitates after a word outside the slots, or says it twice."""
        outside = [
            word
            for word in spoken_words(example.text, self._language)
            if example.text.startswith(" ", word.end)
            and not any(each.start < word.end <= each.end for each in example.mentions)
        ]
        if not outside:
            return example
        word = self._rng.choice(outside)
        repeats = self._rng.random() < _STUMBLE_REPEATS
        extra = word.text if repeats else self._rng.choice(self._hesitations)
        return inserted(example, word.end + 1, f"{extra} ")

    def _with_ending(self, example: Example) -> Example:
        corpus, rng = self._corpus, self._rng
        last = final_mention(example)
        name = self._list_named_by.get(last.slot) if last else None
        if last and name and name in corpus.people_lists and rng.random() < _STRAY_WORD:
            return self._with_stray_word(example, last, name)
        dictating = last.slot in corpus.dictated_slots if last else not example.slots_known
        if self._closers and not dictating and rng.random() < _CLOSER:
            return replace(example, text=f"{example.text} {rng.choice(self._closers)}")
        return example

    def _with_stray_word(self, example: Example, person: Mention, list_name: str) -> Example:
        """A word after a name that the user's list knows is no part of that name."""
        slots = self._corpus.schema.intents[example.intent].slots
        could_be_dictated = not set(slots).isdisjoint(self._corpus.dictated_slots)
        if could_be_dictated or not (self._swap_share and self._rare_words):
            return example
        text = f"{example.text[: person.end]} {self._uncommon_word()}"
        return replace(example, text=text, listed=(*example.listed, list_name))
