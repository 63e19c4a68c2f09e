"""Dates and times: points, ranges and repeats, in the speaker's zone.

Words go through `wording` to a plain form and through `grammar` to a Phrase, which `occurrences` or
`series` places on the calendar. `forms` joins several phrases into a range.
"""

import re
from datetime import datetime

from nlu_service.values.durations import UNIT
from nlu_service.values.forms import JUST_A_CLOCK, any_form
from nlu_service.values.hints import Hints, read_hints
from nlu_service.values.moments import When
from nlu_service.values.rewrites import Rewrites
from nlu_service.values.wording import MONTH, TO, WEEKDAY, mended, plain

_REWRITES = Rewrites(
    (r"^(?:(?:for|to|of|off|on(?! the \d)) )+(?=\S)", ""),
    (r"^(at|in|from|between|every|next|last|this|the|by|until|since) \1 ", r"\1 "),
    # "The next week" is the seven days from now, unlike "next week".
    (rf"\bthe (next|last|past|coming) (?!day )(?={UNIT} (?!of ))", r"\1 1 "),
    (r"\b(?:this |the )?coming (?=\d|couple)", "next "),
    (r"\b(?:this )?coming |\bthis next ", "this "),
    (r"\bthis (past|last) ", "last "),
    (r"\bon the (\d\d?) (?=$|at |of )", r"\1th "),
    (
        r"\b(?:the|alarm|high(?= noon)|long(?= weekend)|inclusive|please|basis"
        r"|at (?:the )?latest"
        rf"|a(?= {WEEKDAY}| every| \d\d?[: ]\d*\s?[ap]m)) ",
        "",
    ),
    (r"\b(this|last) every ", r"\1 "),
    (r"\b(early|mid|late) (this|last|tomorrow) (?=morning|afternoon|evening)", r"\2 \1 "),
    (r"^(?:day|all day|during day) $", "today "),
    (r"^later (?:on )?$", "later today "),
    (r"\b(?:overnight tonight|tonight overnight) ", "today overnight "),
    (r"\bno later than ", "by "),
    (r"\bthis time (next|last) week ", r"same time this day \1 week "),
    (r"\bwork ?week ", "week weekday "),
    (r"\b(rest|remainder) of day ", r"\1 of today "),
    (r"\b(?:end of (?:day|today)|eod) ", "evening "),
    # The ends of a range share their month.
    (rf"\b({MONTH}) (\d\d?(?:th)? {TO} )(?=\d\d?(?:th)? (?:$|at ))", r"\1 \2\1 "),
    (rf"\b(\d\d?)(?:th)? (?={TO} \d\d?(?:th)? (?:of )?({MONTH}))", r"\1th \2 "),
)
# Neither "in 5" nor a bare "2030" says what it counts.
_JUST_A_NUMBER = re.compile(r"in \d{1,3} |20[2-4]\d ")
_NO_REPEAT = re.compile(rf"\bevery (?={WEEKDAY}|week|day|morning|afternoon|evening|night)")


def date_time(
    text: str, now: datetime, before: str, after: str, intent: str
) -> dict[str, str | None] | None:
    now = now.replace(microsecond=0)
    hints = read_hints(before, after, intent)
    when = _resolve(text, now, hints)
    if when is None and (other := mended(text)) != text.lower():
        when = _resolve(other, now, hints)
    if when is None:
        return None
    return {
        "start": when.start.isoformat(),
        "end": when.end.isoformat() if when.end else None,
        "grain": when.grain,
        "repeat": when.repeat,
    }


def _resolve(text: str, now: datetime, hints: Hints) -> When | None:
    try:
        words = plain(f"{hints.carrier} {text}")
        if _JUST_A_NUMBER.fullmatch(words) or (hints.counts_minutes and words.strip().isdecimal()):
            return None
        if hints.look_up and "every" not in text.lower():
            words = _NO_REPEAT.sub("", words)
        words = _REWRITES.apply(words)
        if hints.day and JUST_A_CLOCK.fullmatch(words):
            words = f"{hints.day} {words}"
        return any_form(words, now, hints)
    except (ValueError, OverflowError):  # NoValueError, or a date that does not exist.
        return None
