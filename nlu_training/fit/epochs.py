"""Supplies each epoch's rows: varied examples, each with a mock profile, as features."""

from collections import Counter
from collections.abc import Sequence
from random import Random

import torch
from tokenizers import Tokenizer

from nlu_common.wire.spans import TextMatches
from nlu_service.features.featurizer import FeatureSpec, Featurizer, hashed_lexicons
from nlu_service.features.word_features import digest
from nlu_training.augment.mock_profiles import MockProfiles
from nlu_training.augment.turns import Turns
from nlu_training.augment.variations import Variations
from nlu_training.augment.word_noise import WordNoise
from nlu_training.data.examples import Corpus, Example
from nlu_training.data.lexicons import Lexicons, plain_words
from nlu_training.fit.batches import Labelled, Labeller
from nlu_training.fit.options import Plan
from nlu_training.fit.teacher import Teacher

_MAX_VOCABULARY = 12_000
# Examples whose label the profile decides are few, and teach what no others do.
_CONDITIONAL_REPEATS = 4
# A rare intent is repeated towards this share of the commonest, which would otherwise drown it.
_LEAST_SHARE = 1 / 25
_MOST_REPEATS = 6


class Supply:
    def __init__(
        self,
        corpus: Corpus,
        everything: Sequence[Example],
        plan: Plan,
        tokenizer: Tokenizer | None,
        device: torch.device,
    ) -> None:
        """`everything` is `corpus.train` and the examples that may join it later."""
        self._plan = plan
        self._rng = Random(plan.seed)
        counts = Counter(word for example in everything for word in plain_words(example.text))
        common = dict(counts.most_common(_MAX_VOCABULARY))
        self._lexicons = Lexicons(corpus, corpus.remember_values and plan.encoder != "paper")
        lexicons, beginnings = hashed_lexicons(self._lexicons.phrases)
        self.spec = FeatureSpec(
            vocabulary=list(map(digest, common)),
            positions=plan.encoder == "cnn",
            lexicons=lexicons,
            phrase_beginnings=beginnings,
            lists=list(corpus.schema.lists) if plan.personal else [],
            previous_intents=list(corpus.schema.intents) if plan.context else [],
            expected_slots=list(corpus.schema.slots) if plan.context else [],
        )
        self.featurizer = Featurizer(self.spec, tokenizer)
        layout = self.featurizer.word_features
        self._noise = WordNoise(layout, list(common.values()), tokenizer, plan)
        self._teacher = Teacher(self.featurizer, device) if plan.meaning_loss else None
        self._stand_ins = corpus.stand_ins
        sizes = Counter(example.intent for example in corpus.train)
        least = max(sizes.values()) * _LEAST_SHARE * (plan.encoder != "paper")
        self._intent_repeats = {
            intent: min(max(round(least / size), 1), _MOST_REPEATS)
            for intent, size in sizes.items()
        }
        self._labeller = Labeller(corpus.schema)
        self._profiles = MockProfiles(corpus, plan.seed, plan.coverage, plan.no_profile)
        self._variations = Variations(corpus, plan.swap_share, self._rng)
        self._turns = Turns(corpus, self._rng) if plan.context else None

    def epoch(self, examples: Sequence[Example]) -> list[Labelled]:
        examples = [
            self._rng.choice([example, *self._stand_ins.get(example.text, ())])
            for example in examples
            for _ in range(self._repeats(example))
        ]
        if self._turns:
            examples = [
                *map(self._turns.perhaps_interrupting, examples),
                *self._turns.answers(len(examples)),
            ]
        varied = [self._variations.vary(example) for example in examples]
        rows = self.unvaried(varied)
        for example, row in zip(varied, rows, strict=True):
            self._lexicons.hide_own_values(example, row.features, self.featurizer)
        self._noise.add_to(rows)
        if self._teacher:
            meanings = self._teacher.meanings([example.text for example in examples])
            for row, meaning in zip(rows, meanings, strict=True):
                row.meaning = meaning
        return rows

    def unvaried(self, examples: Sequence[Example]) -> list[Labelled]:
        return [self._labelled(example) for example in examples]

    def _repeats(self, example: Example) -> int:
        if example.listed or example.unlisted:
            return _CONDITIONAL_REPEATS
        return self._intent_repeats.get(example.intent, 1)

    def _labelled(self, example: Example) -> Labelled:
        features = self.featurizer.lexical(example.text, example.previous_intent, example.expects)
        if self.spec.lists:
            self.featurizer.personalize(features, self._matches(example))
        return self._labeller.label(example, features)

    def _matches(self, example: Example) -> TextMatches:
        if self._plan.fixed_profile:
            return self._profiles.fixed_matches(example)
        return self._profiles.fresh_matches(example)
