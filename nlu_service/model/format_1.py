"""Brings the manifest of a model in format 1 up to date."""

from typing import Any

from nlu_service.features.featurizer import hashed_lexicons
from nlu_service.features.word_features import digest
from nlu_service.model.schema import TimeHint

# Format 1 declared no hints, so its models keep those of the assistant's intents of these names.
_HINTED: dict[TimeHint, str] = {
    "past": "find_calls read_messages read_email find_note",
    "plan": "create_event create_note create_reminder set_alarm set_timer"
    " change_setting change_event change_alarm change_timer change_reminder",
    "change": "change_setting change_event change_alarm change_timer change_reminder",
    "alarm": "set_alarm find_alarm change_alarm delete_alarm snooze_alarm stop_alarm",
    "minutes": "snooze_alarm set_timer find_timer change_timer"
    " pause_timer resume_timer cancel_timer",
    "look_up": "find_calls read_messages read_email find_note check_weather",
}


def time_hints_of(intent: str) -> list[TimeHint]:
    return [hint for hint, names in _HINTED.items() if intent in names.split()]


def migrate(manifest: dict[str, Any]) -> None:
    for name, intent in manifest["frames"]["intents"].items():
        intent["time_hints"] = time_hints_of(name)
    features = manifest["features"]
    features["vocabulary"] = [digest(word) for word in features["vocabulary"]]
    features["lexicons"], features["phrase_beginnings"] = hashed_lexicons(features["lexicons"])
