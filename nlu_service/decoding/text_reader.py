"""Reads a text as one command or several, from its features and matches."""

import math
from collections.abc import Sequence
from typing import NamedTuple

from tokenizers import Tokenizer

from nlu_common.text.words import Word
from nlu_common.wire.spans import TextMatches
from nlu_service.decoding.commands import CommandSpan, Segmenter
from nlu_service.decoding.decoder import Decoder
from nlu_service.decoding.reader import CommandReader, Reading
from nlu_service.features.featurizer import Features, Featurizer
from nlu_service.model.bundle import Bundle
from nlu_service.model.network import Scores

MAX_COMMANDS = 5


class Utterance(NamedTuple):
    """A text with its previous turn and its features. `wanted` counts the readings to give."""

    text: str
    previous_intent: str | None
    expects: str | None
    features: Features
    wanted: int
    # The number of an intent that the first command must also be read as.
    including: int | None = None


class Commands(NamedTuple):
    """The words of each command, and the readings of those that are within the limit."""

    spans: list[CommandSpan]
    readings: list[list[Reading]]


class TextReader:
    def __init__(self, bundle: Bundle) -> None:
        tokenizer = Tokenizer.from_str(bundle.tokenizer) if bundle.tokenizer else None
        self._featurizer = Featurizer(bundle.features, tokenizer)
        self.language = self._featurizer.language
        self._network = bundle.open_network()
        self._segmenter = Segmenter(self.language, bundle.features.word_lists.joiners)
        decoder = Decoder(bundle.transitions, bundle.tag_priors)
        self._reader = CommandReader(
            bundle.schema, bundle.features, decoder, bundle.choice_weights, bundle.tagged_roles
        )
        self._intents = list(bundle.schema.intents)

    def utterance(
        self,
        text: str,
        previous_intent: str | None,
        expects: str | None,
        count: int = 1,
        words: list[Word] | None = None,
        including: int | None = None,
    ) -> Utterance:
        """Returns the text, or these of its words, with the features that need no profile."""
        features = self._featurizer.lexical(text, previous_intent, expects, words)
        return Utterance(text, previous_intent, expects, features, count, including)

    def read(self, said: Sequence[Utterance], matches: Sequence[TextMatches]) -> list[Commands]:
        """Returns each text's commands. The matches are written into its features."""
        scores = self._score(said, matches)
        return [self._commands(*each) for each in zip(said, matches, scores, strict=True)]

    def _score(self, said: Sequence[Utterance], matches: Sequence[TextMatches]) -> list[Scores]:
        for each, found in zip(said, matches, strict=True):
            self._featurizer.personalize(each.features, found)
        return self._network.score([each.features for each in said])

    def _commands(self, said: Utterance, found: TextMatches, scores: Scores) -> Commands:
        whole, parts = self._segmenter.split(scores.words[:, 0], said.features.spellings)
        if not parts:
            return self._as_one(said, scores, whole)

        apart = self._read_apart(said, found, parts)
        # A likely boundary is none if what it leaves is no command: "try / and book a table".
        of_parts = math.prod(best.hypothesis.probability for best, *_ in apart)
        to_beat = (1 - whole.probability) * of_parts
        if len(parts) <= MAX_COMMANDS and whole.probability > to_beat:
            as_one = self._as_one(said, scores, whole)
            if whole.probability * as_one.readings[0][0].hypothesis.probability > to_beat:
                return as_one
        return Commands(parts, apart)

    def _as_one(self, said: Utterance, scores: Scores, whole: CommandSpan) -> Commands:
        features, count = said.features, said.wanted
        readings = self._reader.read(features, scores, count, whole.probability, said.including)
        return Commands([whole], [readings])

    def _read_apart(
        self, said: Utterance, found: TextMatches, parts: Sequence[CommandSpan]
    ) -> list[list[Reading]]:
        """Reads each command alone, with the one before as its previous turn."""
        readings = list[list[Reading]]()
        previous, expects, count = said.previous_intent, said.expects, said.wanted
        including = said.including
        for words, probability in parts[:MAX_COMMANDS]:
            own_words = said.features.words[words.start : words.stop]
            part = self.utterance(said.text, previous, expects, count, own_words)
            [scores] = self._score([part], [found])
            readings.append(self._reader.read(part.features, scores, count, probability, including))
            previous, expects, count = self._intents[readings[-1][0].hypothesis.intent], None, 1
            including = None
        return readings
