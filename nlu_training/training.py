"""From a corpus to a saved model."""

from pathlib import Path

from nlu_service.model.bundle import save_bundle
from nlu_training.data.examples import Corpus
from nlu_training.export.bundling import bundled
from nlu_training.fit.options import Options
from nlu_training.fit.trainer import fit


def train(corpus: Corpus, out: Path, options: Options) -> None:
    save_bundle(bundled(fit(corpus, options), corpus), out)
