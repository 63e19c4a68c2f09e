"""Teaches that "down 10 degrees" and "by 10 degrees" do not ask for what "to 10 degrees" does."""

from collections import defaultdict
from dataclasses import replace
from random import Random

from nlu_training.augment.edits import shifted
from nlu_training.data.examples import Corpus, Example, Mention

_BARE = 0.2


class Steps:
    def __init__(self, corpus: Corpus, rng: Random) -> None:
        self._schema, self._rng = corpus.schema, rng
        self._phrasing = corpus.spoken_in.phrasing
        self._words_before: dict[tuple[str, str], set[str]] = defaultdict(set)
        for example in corpus.train:
            for mention in example.mentions:
                self._words_before[example.intent, mention.slot].add(_before(example, mention))

    def stepped(self, example: Example) -> Example | None:
        """Returns the example with a step in the place of a level, or None if it sets none."""
        level = next((each for each in example.mentions if self._is_level(example, each)), None)
        if not level:
            return None
        lead = example.text[: level.start].rstrip()[: -len(_before(example, level))]
        # A slot whose own examples say it so is a step.
        usual = self._words_before[example.intent, level.slot]
        steps = [each.split() for each in self._phrasing.steps if each.split()[-1] not in usual]
        if not steps:
            return None
        # After a verb the bare number may be one too: "lower the heating 2 degrees".
        has_a_verb = example.mentions[0].start > 0
        step = [] if has_a_verb and self._rng.random() < _BARE else self._rng.choice(steps)
        # "Turn it down" has its direction already.
        lead += "".join(f"{word} " for word in step if word not in lead.lower().split())
        change = len(lead) - level.start
        mentions = (shifted(m, change) if m.start >= level.start else m for m in example.mentions)
        text = lead + example.text[level.start :]
        return replace(example, text=text, mentions=tuple(mentions), stance="incomplete")

    def _is_level(self, example: Example, mention: Mention) -> bool:
        is_number = self._schema.parameter(example.intent, mention.slot).type == "number"
        return is_number and _before(example, mention) in self._phrasing.levels


def _before(example: Example, mention: Mention) -> str:
    """Returns the word before a mention, if a space parts them."""
    return example.text[: mention.start].lower().removesuffix(" ").rpartition(" ")[2]
