"""From a corpus to a bundle."""

import copy
from collections.abc import Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from random import Random

import torch
from rich.console import Console
from rich.progress import BarColumn, Progress, TaskProgressColumn, TimeRemainingColumn
from tokenizers import Tokenizer

from nlu_service.features.featurizer import Features, FeatureSpec
from nlu_service.model.bundle import Bundle, save_bundle
from nlu_training.data.examples import Corpus, Example
from nlu_training.export import graph as export
from nlu_training.fit import development
from nlu_training.fit.batches import Batch, Labelled, shuffled_batches
from nlu_training.fit.devices import seeded_device
from nlu_training.fit.epochs import Supply
from nlu_training.fit.objective import Learner
from nlu_training.fit.options import Options, Plan
from nlu_training.model.network import Network
from nlu_training.model.pretrained import minilm_tokenizer

_CHECKS = 10
_PATIENCE = 3
# Examples that were held out by us, not by the user, are trained on in this last share of a run.
_FINAL_STRETCH = 0.3
_SAMPLES = 500


@dataclass
class Trained:
    """A calibrated network on the CPU, with what its bundle needs."""

    network: Network
    features: FeatureSpec
    tokenizer: Tokenizer | None
    samples: list[Features]


def train(corpus: Corpus, out: Path, options: Options) -> None:
    save_bundle(bundled(fit(corpus, options), corpus, options), out)


def bundled(trained: Trained, corpus: Corpus, options: Options, int8: bool = True) -> Bundle:
    graph = export.float_graph(trained.network, trained.samples[:32])
    return Bundle(
        corpus.name,
        options.encoder,
        corpus.schema,
        trained.features,
        export.quantized(graph, trained.samples) if int8 else graph,
        trained.network.crf.transitions().numpy(),
        trained.network.crf.tag_priors().numpy(),
        trained.tokenizer.to_str() if trained.tokenizer else None,
    )


def fit(corpus: Corpus, options: Options) -> Trained:
    plan = options.plan(len(corpus.train), bool(corpus.schema.lists))
    device = seeded_device(plan.seed)
    rng = Random(plan.seed)
    everything = corpus.train
    if not corpus.dev:
        kept, dev = development.held_out(everything, rng)
        corpus = replace(corpus, train=kept, dev=dev)
    tokenizer = None if plan.encoder == "paper" else minilm_tokenizer()
    supply = Supply(corpus, everything, plan, tokenizer, device)
    network = Network(supply.featurizer, corpus.schema, plan).to(device)
    with _progress_bar(options.progress) as progress:
        run = _Run(network, supply, plan, device, progress)
        dev_rows = supply.unvaried([each for each in corpus.dev if _is_known(each, corpus)])
        stretch = round(_FINAL_STRETCH * plan.epochs) if len(everything) > len(corpus.train) else 0
        run.while_improving(corpus.train, range(plan.epochs - stretch), dev_rows)
        temperature = development.best_temperature(network, dev_rows) if dev_rows else 1.0
        reluctance = development.best_reluctance(network, dev_rows) if plan.nudge else 0.0
        for epoch in range(plan.epochs - stretch, plan.epochs):
            run.epoch(everything, epoch)
    network = development.reluctant(network, reluctance)
    samples = supply.epoch(rng.sample(everything, min(len(everything), _SAMPLES)))
    features = [row.features for row in samples[: 2 * _SAMPLES]]
    return Trained(export.cooled(network, temperature), supply.spec, tokenizer, features)


class _Run:
    def __init__(
        self, network: Network, supply: Supply, plan: Plan, device: torch.device, progress: Progress
    ) -> None:
        self._network, self._supply, self._plan, self._device = network, supply, plan, device
        self._learner = Learner(network, plan, device)
        self._rng = Random(plan.seed)
        self._progress = progress
        self._bar = progress.add_task(f"Training {plan.encoder} on the {device.type}", total=1.0)

    def epoch(self, examples: Sequence[Example], number: int) -> float:
        """Returns the mean loss."""
        self._network.train()
        batches = shuffled_batches(self._supply.epoch(examples), self._plan.batch_size, self._rng)
        loss = 0.0
        for step, rows in enumerate(batches):
            done = (number + step / len(batches)) / self._plan.epochs
            loss += self._learner.step(Batch.of(rows, self._device), done)
            self._progress.update(self._bar, completed=done)
        return loss / len(batches)

    def while_improving(
        self, examples: Sequence[Example], epochs: range, dev: Sequence[Labelled]
    ) -> None:
        """Stops once the development score stays clearly below its best, and goes back."""
        best, kept, misses = None, None, 0
        for number in epochs:
            loss = self.epoch(examples, number)
            if not dev or (epochs[-1] - number) % max(1, len(epochs) // _CHECKS):
                continue
            score = development.score(self._network, dev)
            self._progress.console.print(
                f"epoch {number + 1}/{self._plan.epochs}: loss {loss:.3f}; development intents "
                f"{score.intent_accuracy:.1%}, slot F1 {score.slot_f1:.1%}, "
                f"frames {score.frame_accuracy:.1%}"
            )
            # While the learning rate is high, scores jump about.
            if number < len(epochs) / 2:
                continue
            if best and score.clearly_below(best):
                misses += 1
                if misses == _PATIENCE:
                    break
            else:
                kept, misses = copy.deepcopy(self._network.state_dict()), 0
                if not best or score.frame_accuracy > best.frame_accuracy:
                    best = score
        if kept:
            self._network.load_state_dict(kept)


def _is_known(example: Example, corpus: Corpus) -> bool:
    intent = corpus.schema.intents.get(example.intent)
    return intent is not None and all(each.slot in intent.slots for each in example.mentions)


def _progress_bar(shown: bool) -> Progress:
    columns = "{task.description}", BarColumn(), TaskProgressColumn(), TimeRemainingColumn()
    console = Console(stderr=True, quiet=not shown, highlight=False, soft_wrap=True)
    return Progress(*columns, console=console, transient=True, refresh_per_second=2)
