"""What a run needs: the features, the network and the sampler of its epochs."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from nlu_service.features.featurizer import Features, FeatureSpec, Featurizer, hashed_lexicons
from nlu_service.features.word_features import UNKNOWN_WORD, digest, normalized_words
from nlu_service.features.word_lists import WordLists
from nlu_service.model.bundle import Bundle
from nlu_service.model.familiarity_spec import FamiliaritySpec
from nlu_training.augment.descriptions import named_values
from nlu_training.data.examples import Corpus, Example
from nlu_training.data.lexicons import Lexicons, is_private, vocabulary_of
from nlu_training.fit import evidence
from nlu_training.fit.calibration import Calibration
from nlu_training.fit.epochs import EpochSampler
from nlu_training.fit.everyday import assistant_examples
from nlu_training.fit.teacher import piece_batches
from nlu_training.fit.transfer import transfer
from nlu_training.model.devices import seeded_device
from nlu_training.model.network import JointModel
from nlu_training.model.plan import Encoder, Plan
from nlu_training.model.pretrained import Pretrained, tokenizer_for
from nlu_training.model.pruning import prune
from nlu_training.model.transformer import MiniLMEncoder

_SAMPLES = 500
_TEXTS_FOR_PRUNING = 700
_VALUES_FOR_PIECES = 1_000


@dataclass
class Trained:
    """A calibrated network on the CPU, with what its bundle needs."""

    encoder: Encoder
    network: JointModel
    features: FeatureSpec
    tokenizer: Tokenizer | None
    familiarity: FamiliaritySpec
    centroids: NDArray[np.float32]
    # For the export to check, and to find the scales of int8 on.
    samples: list[Features]


class Setup:
    def __init__(
        self,
        corpus: Corpus,
        everything: Sequence[Example],
        plan: Plan,
        base: Bundle | None = None,
        keeps_base: bool = True,
    ) -> None:
        """Builds the features and the network, which starts from the weights of `base`, if any.

        `everything` is `corpus.train` and the examples that may join it later. With `keeps_base`,
        the features that only the base has go on.
        """
        self.plan, self._corpus, self._everything = plan, corpus, everything
        self.schema = corpus.schema
        self.device = seeded_device(plan.seed)
        vocabulary = vocabulary_of(corpus, [*everything, *_said_values(corpus)])
        self.tokenizer = None
        if base and base.tokenizer:
            self.tokenizer = Tokenizer.from_str(base.tokenizer)
        elif not plan.settings.as_published:
            self.tokenizer = tokenizer_for(corpus.spoken_in, _public_words(corpus, vocabulary))
        self.pretrained = Pretrained(corpus.spoken_in, self.tokenizer) if self.tokenizer else None

        lexicons = Lexicons(corpus, corpus.remember_values and not plan.settings.as_published)
        phrases, beginnings = hashed_lexicons(lexicons.phrases)
        self.spec = FeatureSpec(
            language=corpus.language,
            word_lists=WordLists.of(corpus.spoken_in),
            vocabulary=[digest(word) for word in vocabulary],
            positions=plan.settings.positions,
            pauses=plan.settings.pauses,
            in_pieces=plan.settings.fine_tunes,
            lexicons=phrases,
            phrase_beginnings=beginnings,
            patterns=corpus.patterns,
            lists=list(corpus.schema.lists) if plan.personal else [],
            previous_intents=list(corpus.schema.intents) if plan.context else [],
            expected_slots=list(corpus.schema.slots) if plan.context else [],
        )
        if base and keeps_base:
            self.spec = _after(base.features, self.spec)
        self.featurizer = Featurizer(self.spec, self.tokenizer)
        self.sampler = EpochSampler(
            corpus, plan, self.featurizer, lexicons, vocabulary, self.pretrained, self.device
        )
        self.network = JointModel(self.featurizer, corpus.schema, self.pretrained, plan)
        if base:
            if not keeps_base:
                self.network.flags.weight.data.zero_()
            theirs = Featurizer(base.features, self.tokenizer)
            transfer(base, theirs, self.network, self.featurizer, corpus.schema)
        self.network.to(self.device)
        if plan.prunes and not base:
            self._prune()

    def _prune(self) -> None:
        """Prunes the encoder for the corpus, if there are everyday commands to keep it general."""
        encoder, language = self.network.encoder, self._corpus.spoken_in
        assert self.pretrained and isinstance(encoder, MiniLMEncoder)
        if everyday := assistant_examples(language).examples:
            rng = Random(self.plan.seed)
            texts = [
                example.text
                for examples in (everyday, self._everything)
                for example in rng.sample(examples, min(len(examples), _TEXTS_FOR_PRUNING))
            ]
            batches = piece_batches(texts, language, self.pretrained)
            prune(encoder, (pieces.to(self.device) for _, pieces in batches))

    def familiarity(
        self, examples: Sequence[Example], mean: NDArray[np.float32] | None = None
    ) -> tuple[FamiliaritySpec, NDArray[np.float32]]:
        """Returns what these examples make familiar to the network now, and the centroids."""
        corpus, count = self._corpus, len(self._corpus.schema.intents)
        others = (each for group in corpus.stand_ins.values() for each in group)
        rows = self.sampler.unvaried(list(dict.fromkeys([*examples, *others])), with_profile=False)
        harmless = frozenset(self.spec.word_lists.harmless_words)
        known, novelty = evidence.known_words(rows, count, harmless)
        named = self.sampler.unvaried(named_values(corpus.schema), with_profile=False)
        centroids, usual = evidence.centroids_of(self.network, rows, count, mean)
        layout = self.featurizer.word_features
        verbs = {layout.rows(verb).item(0) for verb in self.sampler.imperatives.verbs}
        spec = FamiliaritySpec(
            known_words=known,
            novelty=novelty,
            choice_words=evidence.choice_words(rows + named, corpus.schema, harmless),
            number_leads=evidence.number_leads(rows, corpus.schema),
            verbs=sorted(verbs - {UNKNOWN_WORD}),
            usual_likeness=usual,
        )
        return spec, centroids

    def trained(
        self, calibration: Calibration, familiarity: FamiliaritySpec, centroids: NDArray[np.float32]
    ) -> Trained:
        some = Random(self.plan.seed).sample(self._everything, min(len(self._everything), _SAMPLES))
        return Trained(
            self.plan.encoder,
            calibration.applied_to(self.network),
            self.spec,
            self.tokenizer,
            familiarity,
            centroids,
            [row.features for row in self.sampler.epoch(some)[: 2 * _SAMPLES]],
        )


def _said_values(corpus: Corpus) -> list[Example]:
    """Returns sentences with the words of all closed sets' values, and no slot's words."""
    twins = (each for group in corpus.stand_ins.values() for each in group if each.choices)
    blanked = [twin.with_values(" " * len(twin.mentions)) for twin in twins]
    return blanked + named_values(corpus.schema)


def _public_words(corpus: Corpus, vocabulary: Iterable[str]) -> Iterator[str]:
    """Yields the words to choose word pieces for. The pieces are stored as readable text."""
    yield from vocabulary
    for slot, values in corpus.slot_values.items():
        if not is_private(corpus, slot):
            for value in values[:_VALUES_FOR_PIECES]:
                yield from normalized_words(value, corpus.spoken_in)


def _after(base: FeatureSpec, own: FeatureSpec) -> FeatureSpec:
    """Returns a spec in which the base's words keep their rows, and its phrases go on."""

    def joined(first: dict[str, list[str]], second: dict[str, list[str]]) -> dict[str, list[str]]:
        return {n: sorted({*first.get(n, ()), *second.get(n, ())}) for n in first | second}

    changes = {
        "word_lists": base.word_lists,
        "pauses": base.pauses,
        "vocabulary": list(dict.fromkeys(base.vocabulary + own.vocabulary)),
        "lexicons": joined(base.lexicons, own.lexicons),
        "phrase_beginnings": sorted({*base.phrase_beginnings, *own.phrase_beginnings}),
        "patterns": joined(base.patterns, own.patterns),
    }
    return own.model_copy(update=changes)
