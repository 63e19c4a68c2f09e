"""What the rest of the sentence says about a time that the slot leaves open."""

import re
from typing import NamedTuple

from nlu_service.values.wording import WEEKDAY

_LOOK_BACK_INTENTS = frozenset(("find_calls", "read_messages", "read_email", "find_note"))
_PAST_QUESTION = re.compile(
    r"^\W*(?:(?:what|how|who)\b.*\b(?:was|were)\b|was\b|were\b)(?!.*\b(?:going|supposed) to\b)"
    r"|\bdid (?:it|(?:i|we) (?:have|do|miss|get))\b|\bsince\W*$"
)
# A word, and the hour that a time said with it is near to.
_USUAL_HOURS = {"wake": 7, "morning": 7, "breakfast": 8, "lunch": 13, "afternoon": 15}
_USUAL_HOURS |= dict.fromkeys(("dinner", "supper", "evening", "tonight", "night"), 19)
_CUE = re.compile(rf"\b({'|'.join(_USUAL_HOURS)})\b|\b(\d\d?)(?::\d\d)? ?([ap])\.? ?m\b")
_DAY = re.compile(
    rf"\b(?:(?:this |next |last |every )?{WEEKDAY}|today|tomorrow|yesterday|tonight)\b(?!['’])"
)
_CARRIER = re.compile(
    r"\b(?:on the|at|in|from|between|every|each|next|last|this|the|by|until|till|since)\s*$"
)


class Hints(NamedTuple):
    direction: int  # -1 if the sentence looks back in time, otherwise 1.
    near_hour: int | None  # "Dinner at seven" is the seven nearest to 19:00.
    alarm: bool
    change: bool  # A length of time is then a change, not a time from now.
    counts_minutes: bool  # In "snooze for [10]", the number is no time of day.
    look_up: bool  # Nothing repeats: "fridays weather" and "the weekly forecast" are for one time.
    carrier: str  # The word before the slot, if it bears on the meaning.
    day: str  # The one day named elsewhere: "remind me tomorrow to call Ann at [five]".


def read_hints(before: str, after: str, intent: str) -> Hints:
    before = before.lower()
    change = intent.startswith("change_")
    plans = change or intent.startswith(("create_", "set_"))
    past = intent in _LOOK_BACK_INTENTS or (not plans and _PAST_QUESTION.search(before))
    near_hour = None
    for word, hour, half in _CUE.findall(before):
        near_hour = _USUAL_HOURS[word] if word else int(hour) % 12 + 12 * (half == "p")
    carrier = _CARRIER.search(before)
    # In "move my [3 pm] to Friday", the later day is the new one.
    days = _DAY.findall(before) or ([] if change else _DAY.findall(after.lower()))
    return Hints(
        direction=-1 if past else 1,
        near_hour=near_hour,
        alarm="alarm" in intent or "alarm" in before or "wake" in before,
        change=change,
        counts_minutes="snooze" in intent or "timer" in intent,
        look_up=intent in _LOOK_BACK_INTENTS or "weather" in intent,
        carrier=carrier[0].strip() if carrier else "",
        day=days[0] if len(days) == 1 else "",
    )
