"""The scores as JSON, and as the tables that the terminal and the report both show."""

from collections.abc import Mapping
from dataclasses import dataclass
from typing import Any

from nlu_training.evaluation.scoring import Scores, Tally

_DIGITS = 4


@dataclass
class Table:
    title: str
    headings: list[str]
    rows: list[list[str]]


def title_of(run: str) -> str:
    return {"without_profile": "No profile", "with_profile": "With profile"}[run]


def as_json(scores: Scores) -> dict[str, Any]:
    return {
        "examples": len(scores.outcomes),
        "intent_accuracy": round(scores.intent_accuracy, _DIGITS),
        "slot_precision": round(scores.slots.precision, _DIGITS),
        "slot_recall": round(scores.slots.recall, _DIGITS),
        "slot_f1": round(scores.slot_f1, _DIGITS),
        "frame_accuracy": round(scores.frame_accuracy, _DIGITS),
        "calibration_error": round(scores.calibration_error, _DIGITS),
        "by_intent": {
            name: _tally_as_json(about.intent)
            | {
                "slot_f1": round(about.slots.f1, _DIGITS) if _used(about.slots) else None,
                "frame_accuracy": round(about.frame_accuracy, _DIGITS) if about.frames else None,
            }
            for name, about in scores.by_intent.items()
        },
        "by_slot": {name: _tally_as_json(tally) for name, tally in scores.by_slot.items()},
    }


def overall(runs: Mapping[str, Scores]) -> Table:
    return Table(
        "Overall",
        ["", "Examples", "Intent accuracy", "Slot F1", "Frame accuracy", "Calibration error"],
        [
            [
                title_of(run),
                f"{len(scores.outcomes):,}",
                _percent(scores.intent_accuracy, bool(scores.outcomes)),
                _percent(scores.slot_f1, _used(scores.slots)),
                _percent(scores.frame_accuracy, any(i.frames for i in scores.by_intent.values())),
                _percent(scores.calibration_error, bool(scores.outcomes)),
            ]
            for run, scores in runs.items()
        ],
    )


def by_intent(scores: Scores) -> Table:
    return Table(
        "By intent",
        ["Intent", "Examples", "Precision", "Recall", "F1", "Slot F1", "Frames"],
        [
            [
                name,
                *_tally_cells(about.intent),
                _percent(about.slots.f1, _used(about.slots)),
                _percent(about.frame_accuracy, about.frames > 0),
            ]
            for name, about in scores.by_intent.items()
        ],
    )


def by_slot(scores: Scores) -> Table:
    return Table(
        "By slot",
        ["Slot", "Mentions", "Precision", "Recall", "F1"],
        [[name, *_tally_cells(tally)] for name, tally in scores.by_slot.items()],
    )


def _tally_as_json(tally: Tally) -> dict[str, float | None]:
    return {
        "support": tally.gold,
        "precision": round(tally.precision, _DIGITS),
        "recall": round(tally.recall, _DIGITS),
        "f1": round(tally.f1, _DIGITS),
    }


def _tally_cells(tally: Tally) -> list[str]:
    return [
        f"{tally.gold:,}",
        _percent(tally.precision, tally.predicted > 0),
        _percent(tally.recall, tally.gold > 0),
        _percent(tally.f1, _used(tally)),
    ]


def _used(tally: Tally) -> bool:
    return tally.gold + tally.predicted > 0


def _percent(share: float, defined: bool) -> str:
    return f"{100 * share:.1f}" if defined else "–"
