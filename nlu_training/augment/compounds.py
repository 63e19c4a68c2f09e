"""The sentences that an epoch makes from its plain commands, and how many of each kind."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from random import Random

from nlu_training.augment.additions import Additions
from nlu_training.augment.chains import Chains
from nlu_training.augment.changes_of_mind import ChangesOfMind
from nlu_training.augment.corrections import Corrections
from nlu_training.augment.imperatives import Imperatives
from nlu_training.augment.stances import Stances
from nlu_training.augment.value_stock import ValueStock
from nlu_training.data.examples import Corpus, Example

_CHAINS = 0.16
_SHORT_PAIRS = 0.2
_RUN_ONS = 0.08
_NEGATIONS = 0.05
_AFTER_ANOTHER = 0.05
_CHANGES_OF_MIND = 0.03
_NEGATIONS_IN_CHAINS = 0.3
_FEW_EXAMPLES = 2_000


class Compounds:
    def __init__(
        self, corpus: Corpus, imperatives: Imperatives, stock: ValueStock, rng: Random
    ) -> None:
        self._rng = rng
        self._chains = Chains(corpus, imperatives, rng)
        self._stances = stances = Stances(corpus, imperatives, rng)
        self._changes = ChangesOfMind(corpus, imperatives, rng)
        corrections = Corrections(corpus, stock, rng)
        # Each is tried on this share of the examples.
        self._rewordings: list[tuple[Callable[[Example], Example | None], float]] = [
            (stances.withdrawn, 0.025),
            (stances.remarked_on, 0.05),
            (stances.cut_off, 0.04),
            (corrections.corrected, 0.08),
            (corrections.broken_off, 0.01),
            (corrections.with_exclusion, 0.04),
        ]
        if len(corpus.train) < _FEW_EXAMPLES:
            self._rewordings.append((Additions(corpus, rng).extended, 0.4))

    def of(self, examples: Sequence[Example], with_context: bool) -> list[Example]:
        rng = self._rng
        sizes = Counter(example.intent for example in examples)
        weights = [sizes[example.intent] ** -0.5 for example in examples]

        def some(share: float) -> list[Example]:
            return rng.choices(examples, weights, k=round(share * len(examples)))

        negations = list(filter(None, map(self._stances.negated, some(_NEGATIONS))))
        made = [*negations]
        for reword, share in self._rewordings:
            made += filter(None, map(reword, some(share)))
        parts = [*examples, *(each for each in negations if rng.random() < _NEGATIONS_IN_CHAINS)]
        made += self._chains.draw(parts, round(_CHAINS * len(examples)))
        made += self._chains.short_pairs(examples, round(_SHORT_PAIRS * len(examples)))
        made += self._chains.run_ons(examples, _RUN_ONS)
        if with_context:
            made += filter(None, map(self._changes.instead, some(_CHANGES_OF_MIND)))
            # A further command is read with the one before it as its previous turn.
            for example in some(_AFTER_ANOTHER):
                if not example.previous_intent and not example.expects:
                    made.append(replace(example, previous_intent=rng.choice(examples).intent))
        return made
