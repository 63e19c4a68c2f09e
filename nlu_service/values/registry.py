"""The resolver of each type of value."""

from collections.abc import Callable
from typing import Any

from nlu_service.values import SlotType
from nlu_service.values.addresses import email_address, phone_number, website
from nlu_service.values.calendar.moments import When
from nlu_service.values.said import Said, Situation
from nlu_service.values.times import Duration, date_time, duration

Value = When | Duration | str

# Longer than any real value. It bounds the work that one slot can cause.
_MAX_CHARACTERS = 300

_RESOLVERS: dict[SlotType, Callable[[Said, Situation], Value | None]] = {
    "date_time": date_time,
    "duration": duration,
    "phone_no": phone_number,
    "email_address": email_address,
    "website": website,
}


def resolve(slot_type: SlotType, said: Said, situation: Situation) -> str | dict[str, Any] | None:
    """The value of a slot as a reply shows it, or None unless every word is understood."""
    if len(said.text) > _MAX_CHARACTERS or slot_type not in _RESOLVERS:
        return None
    said = Said(said.text, said.before[-_MAX_CHARACTERS:], said.after[:_MAX_CHARACTERS])
    value = _RESOLVERS[slot_type](said, situation)
    return value if value is None or isinstance(value, str) else value.as_json()
