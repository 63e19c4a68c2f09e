"""The texts and the profile that every contender is given."""

import random
from dataclasses import dataclass
from pathlib import Path

from faker import Faker

from nlu_training.data.examples import Example
from nlu_training.data.readers import read_files

ASSISTANT = Path(__file__).parents[2] / "models/assistant"
CONTACTS, APPS, BATCH = 1_000, 150, 32


@dataclass
class Workload:
    texts: list[str]
    profile: dict[str, list[str]]

    def long_texts(self, characters: int, count: int = 50) -> list[str]:
        """Sentence after sentence, cut to this length: no single intent fits, the hard case."""
        draw = random.Random(characters)
        return [" ".join(draw.choices(self.texts, k=200))[:characters] for _ in range(count)]

    def batches(self) -> list[list[str]]:
        starts = range(0, len(self.texts) - BATCH + 1, BATCH)
        return [self.texts[start : start + BATCH] for start in starts]


def load_workload() -> Workload:
    """The assistant's development sentences, which no contender was trained on."""
    draw, fake = random.Random(0), Faker()
    fake.seed_instance(0)
    examples = read_files(sorted((ASSISTANT / "dev").glob("*.yml"))).examples
    texts = sorted({example.text for example in examples})
    draw.shuffle(texts)

    contacts = [f"{name} {fake.last_name()}" for name in _mentioned(examples, "person_name")]
    contacts += [fake.name() for _ in range(CONTACTS - len(contacts))]
    apps = _mentioned(examples, "app_name")
    others = read_files([ASSISTANT / "examples"]).lookups["app_name"]
    apps += draw.sample(others, APPS - len(apps))
    return Workload(texts, {"contacts": contacts, "apps": apps})


def _mentioned(examples: list[Example], slot: str) -> list[str]:
    return sorted({e.value_of(m) for e in examples for m in e.mentions if m.slot == slot})
