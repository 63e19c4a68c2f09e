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
_SECOND_OPENER = 0.25
_RESTART = 0.02
_PAUSE_BEFORE_DICTATION = 0.15
_CLOSER = 0.08
_STUMBLE = 0.08
_STUMBLE_REPEATS = 0.3
# What a recognizer writes where the speaker paused.
_PAUSES = " ", " ", ", ", ", ", ". "


def _no_values(fillers: Sequence[str], values: Set[str]) -> list[str]:
    """Returns the fillers that are no values: "right now" would hide the time "now"."""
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
        if self._swap_share:
            example = self._naming_entries(example)
        # After a question that takes dictation, a filler would be part of the answer.
        if example.expects in self._corpus.dictated_slots:
            return example
        example = self._with_ending(example)
        if self._swap_share and self._rng.random() < _PAUSE_BEFORE_DICTATION:
            example = self._with_pause(example)
        if self._hesitations and self._rng.random() < _STUMBLE:
            example = self._with_stumble(example)
        elif self._hesitations and self._rng.random() < _RESTART:
            example = self._restarted(example)
        share = _OPENER
        while self._openers and self._rng.random() < share:
            opener = self._rng.choice(self._openers) + self._rng.choice(_PAUSES)
            example, share = inserted(example, 0, opener), _SECOND_OPENER
        return example

    def _restarted(self, example: Example) -> Example:
        """Says the first words twice: "turn on the, turn on the light"."""
        words = example.text[: example.mentions[0].start if example.mentions else -1].split(" ")[
            :-1
        ]
        begun = " ".join(words[: self._rng.randint(2, 4)])
        return inserted(example, 0, begun + self._rng.choice(_PAUSES)) if begun else example

    def _with_pause(self, example: Example) -> Example:
        """Puts a mark between a slot and a dictation that follows it: "text Ann, I'm late"."""
        for first, second in pairwise(example.mentions):
            adjoins = example.text[first.end : second.start] == " "
            if adjoins and second.slot in self._corpus.dictated_slots:
                return inserted(example, first.end, self._rng.choice(",,.:"))
        return example

    def _naming_entries(self, example: Example) -> Example:
        """Gives the user an entry that no slot names: "I called Ann", or "call Bo from Smith"."""
        words = [word.strip(",.?!") for word in example.wording().split()]
        named = [(self._list_of_word[word], word) for word in words if word in self._list_of_word]
        if example.mentions:
            # Among so many words, matches with every list would soon mean nothing.
            named = [each for each in named if each[0] in self._corpus.people_lists]
        if not named:
            return example
        return replace(example, quoted=(*example.quoted, self._rng.choice(named)))

    def _swapped(self, example: Example) -> Example:
        rng = self._rng
        share = _SWAP_IN_PHRASING if example.phrasing else self._swap_share
        values, odd_names = [], example.odd_names
        for mention, value in zip(example.mentions, example.values(), strict=True):
            name = self._list_named_by.get(mention.slot)
            # Where the slot is all the phrasing has in front, ordinary words would be a command.
            placed = mention.start > 0 or example.expects
            is_free = not self._suits_the_rest(example, mention)
            may_list = is_free and placed and self._rare_words and name not in example.unlisted
            if name and may_list and rng.random() < _NAME_IS_ORDINARY:
                value, odd_names = self._ordinary_name(name), (*odd_names, name)
            elif is_free and rng.random() < share and self._is_swappable(mention, value):
                value = self._stock.draw(example, mention)
            if mention.slot in self._corpus.dictated_slots:
                value = self._dictation(value, example, mention)
            values.append(value)
        return replace(example.with_values(values), odd_names=odd_names)

    def _suits_the_rest(self, example: Example, mention: Mention) -> bool:
        """Whether it is the app of "open Skype and call Ann". Another would make two commands."""
        name = self._list_named_by.get(mention.slot)
        if not name or name in self._corpus.people_lists:
            return False
        stop = next((each.start for each in example.mentions if each.start > mention.start), None)
        joining, *rest = example.text[mention.end : stop].lower().split()[:2] or [""]
        return joining == self._and and not self._language.phrasing.harmless_words.issuperset(rest)

    def _is_swappable(self, mention: Mention, value: str) -> bool:
        """Whether another value fits. A setting's, in words, is the verb or the complaint."""
        is_worded = not mention.role and not any(map(str.isdigit, value))
        is_setting = self._corpus.schema.slots[mention.slot].type == "setting_value"
        return mention.role != RETRACTED and not (is_setting and is_worded)

    def _with_more_people(self, example: Example) -> Example:
        """Puts a name before "Ann and Bo". Where no comma is written, the list must part them."""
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
        """Sometimes lengthens or clips a dictation, which may run on and begin with any word."""
        while self._rng.random() < _LONG_DICTATION:
            value += "".join(
                self._rng.choice(_PAUSES) + self._stock.draw(example, mention) for _ in range(2)
            )
        # Of several items, each is a slot of its own.
        is_alone = sum(each.slot == mention.slot for each in example.mentions) == 1
        if (
            self._rng.random() < _JOINED_DICTATION
            and is_alone
            and final_mention(example) == mention
        ):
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
            return replace(
                example, text=example.text + rng.choice(_PAUSES) + rng.choice(self._closers)
            )
        return example

    def _with_stray_word(self, example: Example, person: Mention, list_name: str) -> Example:
        """Adds a word after a name. Where the user's list knows the name, it is no part of it."""
        slots = self._corpus.schema.intents[example.intent].slots
        could_be_dictated = not set(slots).isdisjoint(self._corpus.dictated_slots)
        if could_be_dictated or not (self._swap_share and self._rare_words):
            return example
        text = f"{example.text[: person.end]} {self._uncommon_word()}"
        return replace(example, text=text, listed=(*example.listed, list_name))
