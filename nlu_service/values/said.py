"""What a resolver is given."""

from collections.abc import Collection
from datetime import datetime
from typing import NamedTuple

from nlu_common.languages import DEFAULT_LANGUAGE, Language
from nlu_service.model.schema import TimeHint


class Situation(NamedTuple):
    """`now` is the speaker's clock in the speaker's zone, and `time_hints` are the intent's."""

    language: Language = DEFAULT_LANGUAGE
    now: datetime | None = None
    time_hints: Collection[TimeHint] = ()


class Said(NamedTuple):
    """The words of a slot, and the rest of its command."""

    text: str
    before: str = ""
    after: str = ""
