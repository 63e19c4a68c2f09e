"""Teaches that a command needs the words which tell it from its nearest rival.

"Turn on the fan" and "turn off the fan" differ by a word. Left alone, a model learns that one of
them is whatever lacks the other's word, and is sure of "turn the fan" and "turn of the fan".
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import compress
from random import Random
from typing import NamedTuple

import numpy as np

from nlu_common.text.words import Word, spoken_words
from nlu_service.features.word_features import normalized
from nlu_service.model.schema import Choice
from nlu_training.augment.edits import shifted
from nlu_training.data.examples import Corpus, Example

_MOST_DECIDING_WORDS = 2
# Added to the share of a meaning's examples that have a word, before two shares are compared.
_SMOOTHING = 0.02
# Words tell two meanings apart if the log of the ratio of those shares sums to more than this.
_TELLING = 1.2
_DROPPED, _MISSPELT = 0.35, 0.35


class _Meaning(NamedTuple):
    """An intent, or one value of one of its closed sets."""

    intent: str
    slot: str | None = None
    value: Choice | None = None


class _Contrast(NamedTuple):
    """The words that alone tell an example from one rival."""

    words: frozenset[str]
    # False where the sentence is whole without them, as with an optional parameter.
    needed: bool


class Opposites:
    def __init__(self, corpus: Corpus, other_words: Sequence[str], rng: Random) -> None:
        """Finds each example's deciding words. `other_words` may be put in their place."""
        self._schema, self._language = corpus.schema, corpus.spoken_in
        self._other_words, self._rng = other_words, rng
        self._harmless = self._language.phrasing.harmless_words
        self._wordings = {
            example: frozenset(normalized(word.text) for word in self._outside(example))
            for example in corpus.train
            if self._is_plain(example)
        }
        self._whole = {self._gist(each, words) for each, words in self._wordings.items()}
        self._by_meaning: dict[_Meaning, list[frozenset[str]]] = defaultdict(list)
        for example, words in self._wordings.items():
            for meaning in _meanings(example):
                self._by_meaning[meaning].append(words)
        self._rows = {meaning: row for row, meaning in enumerate(self._by_meaning)}
        self._meanings = list(self._by_meaning)
        self._columns = {w: n for n, w in enumerate(sorted(set().union(*self._wordings.values())))}
        self._shares = np.zeros((len(self._rows), len(self._columns)))  # [meaning, word]
        for row, wordings in enumerate(self._by_meaning.values()):
            for words in wordings:
                self._shares[row, [self._columns[word] for word in words]] += 1 / len(wordings)

        self._contrasts = {each: [*dict.fromkeys(self._find(each))] for each in self._wordings}
        # For each intent, the words that noise must leave alone: "on" is a neighbour of "off".
        self.deciding_words: dict[str, set[str]] = defaultdict(set)
        for example, contrasts in self._contrasts.items():
            self.deciding_words[example.intent].update(*(each.words for each in contrasts))

    def undecided(self, example: Example) -> Example | None:
        """Returns the example with its deciding words dropped, misspelt or replaced, or None."""
        if not (contrasts := self._contrasts.get(example)):
            return None
        words, needed = self._rng.choice(contrasts)
        draw = self._rng.uniform(0 if needed else _DROPPED, 1)
        for word in reversed(self._outside(example)):
            if normalized(word.text) in words:
                example = _with_word(example, word, self._spoilt(word.text, draw))
        return replace(example, stance="incomplete")

    def _spoilt(self, word: str, draw: float) -> str:
        rng = self._rng
        if draw < _DROPPED:
            return ""
        if draw > _DROPPED + _MISSPELT and self._other_words:
            return rng.choice(self._other_words)
        place = rng.randrange(len(word))
        letter = rng.choice(rng.choice(self._other_words or [word]))
        new = rng.choice(["", "", letter.replace(word[place], ""), word[place] + letter])
        return word[:place] + new + word[place + 1 :]

    def _find(self, example: Example) -> Iterator[_Contrast]:
        """Yields a contrast for each rival that the example fits as well, but for a word or two."""
        words = sorted(self._wordings[example])
        shares = self._shares[:, [self._columns[word] for word in words]]
        may_decide = np.array([word not in self._harmless for word in words], dtype=bool)
        for meaning in _meanings(example):
            logs = np.log(shares + _SMOOTHING)
            evidence = logs[self._rows[meaning]] - logs  # [rival, word]
            decides = may_decide & ((shares == 0) | (evidence > _TELLING))
            close = (
                (decides.sum(1) <= _MOST_DECIDING_WORDS)
                & ((evidence * decides).sum(1) > _TELLING)
                & (abs((evidence * ~decides * may_decide).sum(1)) < _TELLING)
            )
            needed = (
                not meaning.slot or [meaning.slot] in self._schema.intents[meaning.intent].required
            )
            for row in np.flatnonzero(close):
                deciding = frozenset(compress(words, decides[row]))
                rest, rival = self._wordings[example] - deciding, self._meanings[row]
                gist, shared = self._gist(example, rest), rest - self._harmless
                if (
                    gist
                    and gist not in self._whole
                    and self._are_rivals(example, meaning, rival)
                    and any(shared <= wording for wording in self._by_meaning[rival])
                ):
                    yield _Contrast(deciding, needed)

    def _are_rivals(self, example: Example, own: _Meaning, other: _Meaning) -> bool:
        """Whether the example's slots would suit the other meaning too."""
        if own.slot or other.slot:
            return own[:2] == other[:2]
        for mention in example.mentions:
            if mention.slot not in self._schema.intents[other.intent].slots:
                return False
            ours, theirs = (self._schema.parameter(m.intent, mention.slot) for m in (own, other))
            if ours.lists and theirs.lists and set(ours.lists).isdisjoint(theirs.lists):
                return False
        return True

    def _gist(self, example: Example, words: frozenset[str]) -> frozenset[str]:
        return words - self._harmless | {f"[{each.slot}]" for each in example.mentions}

    def _is_plain(self, example: Example) -> bool:
        in_context = example.previous_intent or example.expects or example.further_commands
        is_request = example.stance == "request" and self._schema.is_request(example.intent)
        return is_request and example.slots_known and not in_context

    def _outside(self, example: Example) -> list[Word]:
        return [
            word
            for word in spoken_words(example.text, self._language)
            if not any(m.start < word.end and word.start < m.end for m in example.mentions)
        ]


def _meanings(example: Example) -> list[_Meaning]:
    return [_Meaning(example.intent), *(_Meaning(example.intent, *c) for c in example.choices)]


def _with_word(example: Example, word: Word, new: str) -> Example:
    change = len(new) - (word.end - word.start)
    mentions = tuple(shifted(m, change) if m.start >= word.end else m for m in example.mentions)
    text = example.text[: word.start] + new + example.text[word.end :]
    return replace(example, text=text, mentions=mentions)
