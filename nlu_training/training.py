"""From a corpus to a saved model."""

from pathlib import Path

from nlu_service.model.bundle import Bundle, save_bundle
from nlu_training.data.examples import Corpus
from nlu_training.export.bundling import bundled
from nlu_training.extend.trainer import extend
from nlu_training.fit.options import Options
from nlu_training.fit.trainer import fit


def train(corpus: Corpus, out: Path, options: Options, base: Bundle | None = None) -> None:
    trained = extend(base, corpus, options) if base else fit(corpus, options)
    save_bundle(bundled(trained, corpus), out)
