"""From a trained model and a few further examples to a model that knows both."""

import math
import re
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from random import Random
from typing import cast

import numpy as np
import torch
from numpy.typing import NDArray
from torch.nn import functional

from nlu_service.features.featurizer import Featurizer
from nlu_service.model.bundle import Bundle
from nlu_service.model.familiarity_spec import FamiliaritySpec
from nlu_training.augment.mock_profiles import MockProfiles
from nlu_training.data.examples import Corpus, Example
from nlu_training.extend.rehearsal import BaseAnswer, Rehearsal, answers_of
from nlu_training.extend.texts import own_phrasings, rehearsal_texts
from nlu_training.fit.calibration import Calibration
from nlu_training.fit.everyday import assistant_examples
from nlu_training.fit.options import Encoder, Options
from nlu_training.fit.prototypes import start_intents
from nlu_training.fit.run import EpochLoop, progress_bar
from nlu_training.fit.setup import Setup, Trained
from nlu_training.fit.teacher import Teacher
from nlu_training.fit.transfer import choice_names, has_slot_convolutions

# The steps for a few corrections. More examples get more, by the square root of their number.
_STEPS, _STEPS_OF_A_TRANSFORMER, _FEW = 500, 140, 25
_LEAST_EPOCHS = 5
# A few examples are repeated to so many, or most batches would be nearly empty.
_LEAST_EPOCH = 60
# An epoch also has the rows that are made from its examples.
_ROWS_AN_EXAMPLE = 2
_RELATIVE_RATE = 0.4
# A longer run has time to rehearse more texts.
_TEXTS_A_STEP = 4
# The share of the rehearsed texts that are the base's own phrasings.
_PHRASINGS = 0.4
# A text whose meaning has this cosine to a new example's is not rehearsed, if the base took it for
# another intent. What the base only rejected is given up sooner.
_CONFLICT, _CONFLICT_IF_REJECTED = 0.75, 0.45
_OPEN_SLOT = re.compile(r"\{[^{}]+\}")


def extend(base: Bundle, corpus: Corpus, options: Options) -> Trained:
    """Trains on from `base`. The corpus has the joined schema, and only the new examples."""
    options = replace(options, encoder=cast(Encoder, base.encoder))
    plan = options.plan(len(corpus.train), corpus.schema)
    tunes, count = plan.settings.fine_tunes, len(corpus.train)
    steps = (_STEPS_OF_A_TRANSFORMER if tunes else _STEPS) * math.sqrt(max(count / _FEW, 1))
    examples = corpus.train * (1 if options.epochs else math.ceil(_LEAST_EPOCH / count))
    epochs = round(steps * plan.batch_size / (_ROWS_AN_EXAMPLE * len(examples)))
    plan = replace(
        plan,
        epochs=options.epochs or max(epochs, _LEAST_EPOCHS),
        learning_rate=options.learning_rate or plan.learning_rate * _RELATIVE_RATE,
        adversarial_step=0.0 if tunes else plan.adversarial_step,
        slot_convolutions=has_slot_convolutions(base),
        context=bool(base.features.previous_intents),
        personal=bool(base.features.lists) or not base.schema.lists,
    )
    rng = Random(plan.seed)
    written = assistant_examples(corpus.spoken_in)
    values = {slot: own for slot, own in written.lookups.items() if slot in base.schema.slots}
    own_values = {slot: own for slot, own in values.items() if slot in corpus.schema.slots}
    corpus = replace(corpus, slot_values=own_values | corpus.slot_values)

    setup = Setup(corpus, corpus.train, plan, base)
    base_features = Featurizer(base.features, setup.tokenizer)
    if plan.settings.fine_tunes:
        start_intents(setup, corpus.train, corpus.schema.intents.keys() - base.schema.intents)

    count = round(_TEXTS_A_STEP * steps)
    texts = rehearsal_texts(base, base_features, setup.pretrained, written, count, rng)
    no_examples = Corpus("", base.schema, [], language=corpus.language, slot_values=values)
    matches = MockProfiles(no_examples, plan.seed, no_profile=0.4).fresh_matches
    answers_to = partial(answers_of, base, base_features, setup.featurizer, corpus.schema)
    answers = _without_conflicts(answers_to(texts, matches), texts, corpus, setup)
    phrasings = _phrasings(base, corpus, setup, round(_PHRASINGS * len(texts)), rng)
    answers += answers_to(phrasings, matches)

    with progress_bar(options.progress) as progress:
        batch = plan.batch_size * (1 if tunes else 2)
        rehearsal = Rehearsal(answers, setup.network, batch, rng).loss if answers else None
        run = EpochLoop(setup, progress, rehearsal)
        for epoch in range(plan.epochs):
            run.epoch(examples, epoch)
    trained = setup.trained(Calibration(), *_joined_familiarity(base, corpus, setup))
    trained.samples += [each.features for each in rng.sample(answers, min(len(answers), 500))]
    return trained


def _phrasings(
    base: Bundle, corpus: Corpus, setup: Setup, count: int, rng: Random
) -> list[Example]:
    """Returns up to `count` of the base's phrasings, filled in, but none that is corrected.

    They are rehearsed however near to a new example: "darker" must not take "brighter" along.
    """
    values = [value for example in corpus.train for value in example.values()]
    if setup.pretrained:
        values += rng.sample(list(setup.pretrained.whole_words()), 1 + len(values))
    corrected = {example.wording() for example in corpus.train}
    schema = base.schema.afresh()
    for name, intent in schema.intents.items():
        kept = intent.phrasings if name in corpus.schema.intents and values else []
        intent.phrasings = [p for p in kept if _OPEN_SLOT.sub("_", p).lower() not in corrected]
    texts: list[Example] = []
    while len(texts) < count and (more := own_phrasings(schema, values, rng)):
        texts += more
    return rng.sample(texts, min(count, len(texts)))


def _without_conflicts(
    answers: Sequence[BaseAnswer], texts: Sequence[Example], corpus: Corpus, setup: Setup
) -> list[BaseAnswer]:
    """Returns the answers less those that the new examples overrule, or of intents not kept."""
    names = list(corpus.schema.intents)
    given = torch.tensor([int(answer.intents.argmax()) for answer in answers])
    fits = torch.tensor([float(answer.intents.sum()) > 0.5 for answer in answers])
    if setup.pretrained and answers:
        teacher = Teacher(corpus.spoken_in, setup.pretrained, setup.device)
        old, new = (
            functional.normalize(torch.stack(teacher.meanings([each.text for each in some]))).cpu()
            for some in (texts, corpus.train)
        )
        wanted = torch.tensor([names.index(example.intent) for example in corpus.train])
        nearest = (old @ new.T * (given[:, None] != wanted)).amax(dim=1)
        rejected = torch.tensor([name in corpus.schema.out_of_scope for name in names])[given]
        fits &= nearest < torch.where(rejected, _CONFLICT_IF_REJECTED, _CONFLICT)
    return [answer for answer, kept in zip(answers, fits.tolist(), strict=True) if kept]


def _joined_familiarity(
    base: Bundle, corpus: Corpus, setup: Setup
) -> tuple[FamiliaritySpec, NDArray[np.float32]]:
    """Returns the base's familiarity and centroids, with the new examples' words and intents."""
    old, places = base.familiarity, {name: n for n, name in enumerate(base.schema.intents)}
    new, centroids = setup.familiarity(corpus.train, base.centroids[-1])
    for number, name in enumerate(corpus.schema.intents):
        if (place := places.get(name)) is not None:
            new.known_words[number] = sorted({*new.known_words[number], *old.known_words[place]})
            new.novelty[number] = old.novelty[place]
            new.usual_likeness[number] = old.usual_likeness[place]
            centroids[number] = base.centroids[place]
    theirs = dict(zip(choice_names(base.schema), old.choice_words, strict=True))
    for choice, words in zip(choice_names(corpus.schema), new.choice_words, strict=True):
        if former := theirs.get(choice):
            # A few corrections cannot show which of their words come with no other value.
            words.known, words.telling = sorted({*words.known, *former.known}), former.telling
    for name, of_slots in old.number_leads.items():
        for slot, leads in of_slots.items():
            own = new.number_leads.setdefault(name, {})
            own[slot] = sorted({*own.get(slot, ()), *leads})
    new.verbs = sorted({*new.verbs, *old.verbs})
    new.most_distance, new.calibration = old.most_distance, old.calibration
    return new, centroids
