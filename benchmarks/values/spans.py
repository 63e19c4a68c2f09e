"""The dates, times and durations that the assistant's public test sets mark."""

from hashlib import sha256
from pathlib import Path
from typing import NamedTuple

from nlu_service.model.schema import SlotType
from nlu_training.assistant import PublicData, read_recipe

SOURCES = ("mtop", "topv2", "massive")
_RECIPE = Path(__file__).parents[2] / "models" / "assistant" / "recipe.yaml"
_TYPES: tuple[SlotType, ...] = ("date_time", "duration")


class MarkedSpan(NamedTuple):
    source: str
    slot_type: SlotType
    text: str
    before: str
    intent: str
    after: str

    @property
    def key(self) -> str:
        """Names the span without quoting the data set."""
        return sha256("\n".join(self[:5]).encode()).hexdigest()[:12]


def marked_spans(data_dir: Path, split: str) -> list[MarkedSpan]:
    examples = PublicData(read_recipe(_RECIPE), data_dir).examples(split)
    return [
        MarkedSpan(
            source,
            kind,
            row.text[slot.start : slot.end],
            row.text[: slot.start],
            row.intent,
            row.text[slot.end :],
        )
        for source in SOURCES
        for row in examples.get(source, ())
        for slot in row.mentions
        for kind in _TYPES
        if slot.slot == kind
    ]
