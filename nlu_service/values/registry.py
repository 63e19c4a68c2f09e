"""Turns the English words of a slot into a value that a program can use."""

from datetime import datetime
from typing import Any

from nlu_service.values import SlotType
from nlu_service.values.addresses import email_address, phone_number, website
from nlu_service.values.date_time import date_time
from nlu_service.values.durations import duration

# Longer than any real value. It bounds the work that one slot can cause.
_MAX_CHARACTERS = 300


def resolve(
    slot_type: SlotType,
    text: str,
    now: datetime | None,
    before: str = "",
    intent: str = "",
    after: str = "",
) -> str | dict[str, Any] | None:
    """The value of a slot, or None unless every word of it is understood.

    `now` is the speaker's clock in the speaker's zone, and `before` and `after` are the rest of
    the sentence.
    """
    if len(text) > _MAX_CHARACTERS:
        return None
    match slot_type:
        case "date_time":
            around = before[-_MAX_CHARACTERS:], after[:_MAX_CHARACTERS]
            return date_time(text, now, *around, intent) if now else None
        case "duration":
            return duration(text)
        case "phone_no":
            return phone_number(text)
        case "email_address":
            return email_address(text)
        case "website":
            return website(text)
    return None
