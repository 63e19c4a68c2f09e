"""What all the assistant's measurements share."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from pathlib import Path
from random import Random

from nlu_service.engine import Engine
from nlu_training.augment.mock_profiles import MockProfiles
from nlu_training.data.examples import Corpus, Example
from nlu_training.evaluation.running import predict
from nlu_training.evaluation.scoring import Scores, score
from nlu_training.evaluation.tables import Table

RECIPE = Path(__file__).parents[2] / "models" / "assistant" / "recipe.yaml"
MAIN_SOURCES = "mtop", "topv2", "massive"
HEADINGS = ["Rows", "Intent accuracy", "Slot F1"]


@dataclass
class Bench:
    engine: Engine
    baseline: Engine | None
    data_dir: Path
    corpus: Corpus
    profiles: MockProfiles
    # The converted rows of the split, by source.
    public: dict[str, list[Example]]
    # Our own spoken development set.
    written: list[Example]

    def without_profile(self, examples: Sequence[Example], engine: Engine | None = None) -> Scores:
        return score(examples, predict(engine or self.engine, examples))

    def with_profile(self, examples: Sequence[Example]) -> Scores:
        return score(examples, predict(self.engine, examples, self.profiles.honest_matches))

    def rows(self, *sources: str) -> list[Example]:
        return [example for source in sources for example in self.public[source]]


def at_most(count: int | None, examples: Iterable[Example]) -> list[Example]:
    rows = list(examples)
    return Random(0).sample(rows, count) if count and count < len(rows) else rows


def percent(share: float) -> str:
    return f"{100 * share:.1f}"


def figures(scores: Scores) -> list[str]:
    slot_f1 = percent(scores.slot_f1) if scores.slots.gold else ""
    return [f"{len(scores.outcomes):,}", percent(scores.intent_accuracy), slot_f1]


def markdown(table: Table) -> str:
    lines = [table.headings, ["---"] * len(table.headings), *table.rows]
    return f"### {table.title}\n\n" + "".join(f"| {' | '.join(line)} |\n" for line in lines)
