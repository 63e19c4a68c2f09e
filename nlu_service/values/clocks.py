"""Times of day: "6:30", "quarter to eight", "noon", "1900 hours"."""

import re
from typing import NamedTuple

from nlu_service.values.durations import UNIT
from nlu_service.values.moments import NoValueError

HOUR = 3600
NOON = 12 * HOUR

# The hours at which each part of the day begins and ends; 30 is 6:00 on the next day.
PARTS = {
    "early morning": (4, 8),
    "breakfast": (7, 9),
    "morning": (6, 12),
    "mid morning": (9, 11),
    "late morning": (10, 12),
    "lunch": (12, 14),
    "early afternoon": (12, 15),
    "afternoon": (12, 18),
    "mid afternoon": (14, 16),
    "late afternoon": (15, 18),
    "dinner": (18, 20),
    "early evening": (18, 20),
    "evening": (18, 24),
    "late evening": (21, 24),
    "night": (18, 30),
    "late night": (22, 30),
    "overnight": (22, 30),
}


class Clock(NamedTuple):
    """Seconds past 0:00. Unless it is `certain`, twelve hours later may be meant as well."""

    seconds: int
    certain: bool
    grain: str


FACE = (
    r"(?:(?:12(?::00)? (?:oclock )?)?(?:noon|midnight) "
    r"|(?:\d\d?[:.]\d\d|\d{4}) hour "
    r"|(?:\d\d?(?:(?:[:.]| h | )[0-5]\d(?::[0-5]\d)?| h)?|\d{3,4}) "
    rf"(?:oclock )?(?:[ap]m |(?!{UNIT} )))"
)
_OFFSET = r"(?:a )?(half|quarter|\d\d?(?: minute)?) (past|after|to|until|before) "
_SPOKEN = (
    r"(?:(?:a )?(?:half|quarter|\d\d? minute|5|10|20|25) (?:past|after|to|until|before) "
    r"|\d\d? past |half )"
)
CLOCK = rf"{_SPOKEN}?{FACE}"
_FIELDS = re.compile(r"(\d\d??)(?:(?:[:.]| h | )?(\d\d)(?::(\d\d))?)? (?!\d)")
_WITH_OFFSET = re.compile(rf"(?:{_OFFSET}|half )(.+)")


def read_clock(words: str) -> Clock:
    """The time of day in words that match CLOCK."""
    if spoken := _WITH_OFFSET.fullmatch(words):
        amount = spoken[1] or "half"
        minutes = {"half": 30, "quarter": 15}.get(amount) or int(amount.removesuffix(" minute"))
        sign = -1 if spoken[2] in ("to", "until", "before") else 1
        hour = read_clock(spoken[3])
        day = 2 * NOON if hour.certain else NOON
        seconds = hour.seconds + sign * 60 * minutes
        return Clock(seconds if seconds >= 0 else seconds + day, hour.certain, "minute")
    if "noon" in words or "midnight" in words:
        # Friday's midnight is the one that ends it.
        return Clock(NOON if "noon" in words else 2 * NOON, True, "hour")
    fields = _FIELDS.match(words)
    if fields is None:
        raise NoValueError
    hours, minutes, seconds = (int(field or 0) for field in fields.groups())
    afternoon = "pm" in words
    if hours > 24 or minutes > 59 or (hours > 12 and "am" in words):
        raise NoValueError
    counts_to_24 = hours > 12 or words.startswith("0") or "hour" in words or " h " in words
    certain = counts_to_24 or afternoon or "am" in words
    if hours <= 12 and (afternoon or "am" in words or not certain):
        hours = hours % 12 + 12 * afternoon
    grain = "second" if fields[3] else "minute" if fields[2] else "hour"
    return Clock(HOUR * hours + 60 * minutes + seconds, certain, grain)
