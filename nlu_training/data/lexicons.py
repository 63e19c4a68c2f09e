"""The word lists that become features: those given, and the values seen in each slot."""

from collections import Counter, defaultdict

from nlu_common.text.words import spoken_words
from nlu_service.features.featurizer import Features, Featurizer, words_within
from nlu_service.features.word_features import normalized
from nlu_training.data.examples import Corpus, Example


def plain_words(text: str) -> list[str]:
    return [normalized(word.text) for word in spoken_words(text)]


class Lexicons:
    def __init__(self, corpus: Corpus, with_values: bool) -> None:
        self._counts: dict[str, Counter[str]] = defaultdict(Counter)
        for example in corpus.train if with_values else ():
            for mention, value in zip(example.mentions, example.values(), strict=True):
                # A personal slot has the user's list instead.
                if not corpus.schema.slots[mention.slot].personal_list:
                    self._counts[_values_of(mention.slot)][_phrase(value)] += 1
        given = {name: map(_phrase, values) for name, values in corpus.lexicons.items()}
        self.phrases = {
            name: sorted(set(phrases) - {""}) for name, phrases in {**given, **self._counts}.items()
        }

    def hide_own_values(self, example: Example, features: Features, featurizer: Featurizer) -> None:
        """Unmarks a value that no other example has, or every value would be a known one."""
        for mention, value in zip(example.mentions, example.values(), strict=True):
            name = _values_of(mention.slot)
            if name in self._counts and self._counts[name][_phrase(value)] == 1:
                words = words_within(features.words, mention.start, mention.end)
                flag = featurizer.lexicon_flags[name]
                features.flags[words.start : words.stop, flag : flag + 2] = 0


def _values_of(slot: str) -> str:
    return f"values of {slot}"


def _phrase(text: str) -> str:
    return " ".join(plain_words(text))
