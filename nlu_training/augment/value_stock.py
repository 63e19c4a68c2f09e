"""Other values that could stand in an example's slot."""

from collections import defaultdict
from random import Random

import regex

from nlu_service.model.schema import RETRACTED
from nlu_training.data.examples import Corpus, Example, Mention

_AMOUNT_ROLES = "more", "less"
_MOST_GIVEN = 0.6
_OPEN_VARIETY = 0.6


class ValueStock:
    def __init__(self, corpus: Corpus, splice_share: float, rng: Random) -> None:
        self._splice_share = splice_share
        self._rng = rng
        dot = corpus.spoken_in.phrasing.spoken_dot or "."
        self._address = regex.compile(rf"\w(?:\.| {regex.escape(dot)} )[a-z]{{2}}")
        self._given = corpus.slot_values
        self._seen: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._after: dict[tuple[str, str, str], list[str]] = defaultdict(list)
        self._amounts: dict[tuple[str, str], list[str]] = defaultdict(list)
        # Sentences that only the profile tells apart share their values, or the words would tell.
        self._twins: dict[str, list[tuple[str, str]]] = defaultdict(list)
        for example in dict.fromkeys(corpus.train):
            for mention, value in zip(example.mentions, example.values(), strict=True):
                # What is taken back may be a fragment.
                if mention.role == RETRACTED:
                    continue
                self._seen[example.intent, mention.slot].append(value)
                self._after[_setting(example, mention)].append(value)
                if mention.role in _AMOUNT_ROLES:
                    self._amounts[example.intent, mention.slot].append(value)
                if _is_twin(example):
                    self._twins[example.wording()].append((mention.slot, value))
        # Where people keep saying the same few values, as for a music app, a strange one is rare.
        self._variety = {
            key: len({value.lower() for value in values}) / len(values)
            for key, values in self._seen.items()
        }

    def draw(self, example: Example, mention: Mention) -> str:
        own = example.value_of(mention)
        sources = self._sources(example, mention)
        source = self._rng.choice([each for each in sources if each] or [[own]])
        value = self._rng.choice(source)
        is_open = self._variety.get((example.intent, mention.slot), 0) > _OPEN_VARIETY
        # A slot with a list of values needs none made up.
        if is_open and mention.slot not in self._given and self._rng.random() < self._splice_share:
            value = self._spliced(value.split(), self._rng.choice(source).split())
        # An address means something else than a bare name: "open example.com", "open Example".
        same_kind = bool(self._address.search(value)) == bool(self._address.search(own))
        return value if same_kind else own

    def _spliced(self, first: list[str], second: list[str]) -> str:
        """A new title from the start of one and the end of another."""
        if len(first) + len(second) > 3:
            first = first[: self._rng.randint(1, len(first))]
            first += second[self._rng.randrange(len(second)) :]
        return " ".join(first)

    def _sources(self, example: Example, mention: Mention) -> list[list[str]]:
        if _is_twin(example) and (twins := self._twins.get(example.wording())):
            slot, value = self._rng.choice(twins)
            return [[value], self._given.get(slot, []), self._given.get(mention.slot, [])]
        if mention.role in _AMOUNT_ROLES:
            return [self._amounts[example.intent, mention.slot]]
        fitting = self._after.get(_setting(example, mention), [])
        # A slot that opens a command is often its verb, as in "Skype Ann".
        if mention.start == 0 and mention.end < len(example.text):
            return [fitting]
        key = example.intent, mention.slot
        given = self._given.get(mention.slot)
        if given and self._rng.random() < min(1.5 * self._variety.get(key, 1), _MOST_GIVEN):
            return [given]
        return [fitting, self._seen.get(key, [])]


def _is_twin(example: Example) -> bool:
    return len(example.mentions) == 1 and bool(example.listed or example.unlisted)


def _setting(example: Example, mention: Mention) -> tuple[str, str, str]:
    word_before = example.text[: mention.start].rstrip().rpartition(" ")[2].lower()
    return example.intent, mention.slot, word_before
