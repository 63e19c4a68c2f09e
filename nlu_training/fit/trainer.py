"""From a corpus to a calibrated network."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from random import Random

import numpy as np
from numpy.typing import NDArray
from tokenizers import Tokenizer

from nlu_common.languages import language_of
from nlu_service.decision.familiarity import Familiarity, FamiliaritySpec
from nlu_service.features.featurizer import Features, FeatureSpec, Featurizer, hashed_lexicons
from nlu_service.features.word_features import UNKNOWN_WORD, digest, normalized_words
from nlu_training.data.examples import Corpus, Example
from nlu_training.data.held_out import held_out
from nlu_training.data.lexicons import Lexicons, vocabulary_of
from nlu_training.fit import evidence
from nlu_training.fit.calibration import Calibration, best_outside_bias, best_temperature
from nlu_training.fit.devices import seeded_device
from nlu_training.fit.epochs import EpochSampler
from nlu_training.fit.options import Encoder, Options, Plan
from nlu_training.fit.run import Run, progress_bar
from nlu_training.model.network import Network
from nlu_training.model.pretrained import Pretrained, tokenizer_for

# Examples that were held out by us, not by the user, are trained on in this last share of a run.
_FINAL_STRETCH = 0.3
_SAMPLES = 500


@dataclass
class Trained:
    """A calibrated network on the CPU, with what its bundle needs."""

    encoder: Encoder
    network: Network
    features: FeatureSpec
    tokenizer: Tokenizer | None
    familiarity: FamiliaritySpec
    centroids: NDArray[np.float32]
    samples: list[Features]


def fit(corpus: Corpus, options: Options) -> Trained:
    plan = options.plan(len(corpus.train), bool(corpus.schema.lists))
    device, rng = seeded_device(plan.seed), Random(plan.seed)
    everything, language = corpus.train, language_of(corpus.language)
    if not corpus.dev:
        kept, dev = held_out(everything, rng)
        corpus = replace(corpus, train=kept, dev=dev)

    pretrained = None
    if not plan.settings.as_published:
        words = (w for text in _texts(corpus, everything) for w in normalized_words(text, language))
        pretrained = Pretrained(language, tokenizer_for(language, words))
    tokenizer = pretrained.tokenizer if pretrained else None
    vocabulary = vocabulary_of(corpus, everything)
    lexicons = Lexicons(corpus, corpus.remember_values and not plan.settings.as_published)
    spec = _feature_spec(corpus, plan, list(vocabulary), lexicons)
    featurizer = Featurizer(spec, tokenizer)
    sampler = EpochSampler(corpus, plan, featurizer, lexicons, vocabulary, pretrained, device)
    network = Network(featurizer, corpus.schema, pretrained, plan).to(device)

    def familiar(examples: Sequence[Example]) -> tuple[FamiliaritySpec, NDArray[np.float32]]:
        others = (each for group in corpus.stand_ins.values() for each in group)
        rows = sampler.unvaried(list(dict.fromkeys([*examples, *others])), with_profile=False)
        count = len(corpus.schema.intents)
        known, novelty = evidence.known_words(rows, count, language.phrasing)
        centroids, usual = evidence.centroids_of(network, rows, count)
        verbs = {featurizer.word_features.rows(verb).item(0) for verb in sampler.imperatives.verbs}
        return FamiliaritySpec(
            known_words=known,
            novelty=novelty,
            verbs=sorted(verbs - {UNKNOWN_WORD}),
            usual_likeness=usual,
        ), centroids

    with progress_bar(options.progress) as progress:
        run = Run(network, sampler, plan, device, progress)
        dev_rows = sampler.unvaried([each for each in corpus.dev if _is_known(each, corpus)])
        stretch = round(_FINAL_STRETCH * plan.epochs) if len(everything) > len(corpus.train) else 0
        run.while_improving(corpus.train, range(plan.epochs - stretch), dev_rows)
        calibration, (familiarity, centroids) = Calibration(), familiar(corpus.train)
        if dev_rows:
            bias = best_outside_bias(network, dev_rows) if plan.adversarial_step else 0.0
            calibration = Calibration(best_temperature(network, dev_rows), bias)
            judge = Familiarity(familiarity, centroids, language.phrasing)
            calibrated = calibration.applied_to(network)
            familiarity = evidence.calibrate(calibrated, corpus.schema, judge, dev_rows)
        for epoch in range(plan.epochs - stretch, plan.epochs):
            run.epoch(everything, epoch)
    if len(everything) > len(corpus.train):
        limits = familiarity.model_dump(include={"most_distance", "calibration"})
        familiarity, centroids = familiar(everything)
        familiarity = familiarity.model_copy(update=limits)

    samples = sampler.epoch(rng.sample(everything, min(len(everything), _SAMPLES)))
    features = [row.features for row in samples[: 2 * _SAMPLES]]
    network = calibration.applied_to(network)
    return Trained(plan.encoder, network, spec, tokenizer, familiarity, centroids, features)


def _feature_spec(
    corpus: Corpus, plan: Plan, vocabulary: Sequence[str], lexicons: Lexicons
) -> FeatureSpec:
    phrases, beginnings = hashed_lexicons(lexicons.phrases)
    return FeatureSpec(
        language=corpus.language,
        vocabulary=[digest(word) for word in vocabulary],
        positions=plan.settings.positions,
        lexicons=phrases,
        phrase_beginnings=beginnings,
        patterns=corpus.patterns,
        lists=list(corpus.schema.lists) if plan.personal else [],
        previous_intents=list(corpus.schema.intents) if plan.context else [],
        expected_slots=list(corpus.schema.slots) if plan.context else [],
    )


def _texts(corpus: Corpus, examples: Sequence[Example]) -> Iterator[str]:
    yield from {example.text for example in examples}
    for values in corpus.slot_values.values():
        yield from values[:1_000]


def _is_known(example: Example, corpus: Corpus) -> bool:
    intent = corpus.schema.intents.get(example.intent)
    return intent is not None and all(each.slot in intent.slots for each in example.mentions)
