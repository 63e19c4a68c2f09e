"""The forms that a time takes: one phrase, or several joined by "to", "for", "before" and so on."""

import re
from collections.abc import Callable
from datetime import datetime, timedelta
from zoneinfo import ZoneInfo

from nlu_service.values.clocks import CLOCK
from nlu_service.values.durations import Length, read_length
from nlu_service.values.grammar import read_phrase
from nlu_service.values.hints import Hints
from nlu_service.values.moments import NoValueError, When, moved, whole_days
from nlu_service.values.occurrences import place
from nlu_service.values.rrules import until
from nlu_service.values.series import place_series
from nlu_service.values.wording import TO

JUST_A_CLOCK = re.compile(rf"(?:at |by |from |between )?{CLOCK}(?:(?:{TO}|and) {CLOCK})?")
_NOW = re.compile(r"(?:at |from )?(?:(?:right |just )?now|currently|(?:this )?moment|present) ")
_PADDING = re.compile(r"\b(?:about|around|approximately|exactly|another|more) ")


def any_form(words: str, now: datetime, hints: Hints) -> When:
    for pattern, form in _FORMS:
        if found := pattern.fullmatch(words):
            try:
                return form(now, hints, *found.groups())
            except NoValueError:
                continue
    raise NoValueError


def _simple(now: datetime, hints: Hints, words: str) -> When:
    if _NOW.fullmatch(words):
        return When(now, None, "second")
    phrase = read_phrase(words)
    if phrase.weekday_range and phrase.clocks and not (phrase.unit or phrase.month):
        phrase.repeats = True  # "Monday to Friday at seven" is a routine.
    there = now.astimezone(ZoneInfo(phrase.zone)) if phrase.zone else now
    when = (place_series if phrase.repeats else place)(phrase, there, hints)
    if phrase.zone is None:
        return when
    start = when.start.astimezone(now.tzinfo)
    if when.repeat and ("BYHOUR" in when.repeat or start.date() != when.start.date()):
        raise NoValueError  # The rule would name another zone's hours or days.
    return when._replace(start=start, end=when.end and when.end.astimezone(now.tzinfo))


def _length(words: str) -> Length:
    length = read_length(_PADDING.sub("", words))
    if length is None:
        raise NoValueError
    return length


def _from_now(now: datetime, hints: Hints, lead: str | None, words: str, tail: str | None) -> When:
    """In ten minutes; an hour ago; and a bare length, as in "an alarm for ten minutes"."""
    length = _length(words)
    if not lead and not tail:
        if hints.change or words in ("week ", "month ", "year ") or JUST_A_CLOCK.fullmatch(words):
            raise NoValueError
        if hints.look_up:
            return _rolling(now, hints, "next" if hints.direction > 0 else "last", words)
    elif hints.change and tail == "later":
        raise NoValueError  # Later than the thing that is changed.
    moment = moved(now, length, -1 if tail == "ago" else 1)
    if length.seconds or not (length.days or length.months):
        return When(moment, None, length.grain)
    return whole_days(moment.date(), moment.date() + timedelta(1), now.tzinfo)


def _rolling(now: datetime, _: Hints, which: str, words: str) -> When:
    """The next three days; the last hour."""
    length = _length(words)
    if which in ("next", "within"):
        return When(now, moved(now, length), length.grain)
    return When(moved(now, length, -1), now, length.grain)


def _beside(now: datetime, hints: Hints, words: str, way: str, anchor: str) -> When:
    """An hour before 5 pm."""
    length, when = _length(words), _simple(now, hints, anchor)
    if when.end or when.repeat:
        raise NoValueError
    return When(moved(when.start, length, -1 if way == "before" else 1), None, "minute")


def _open_range(now: datetime, hints: Hints, left: str, way: str, right: str) -> When:
    """Before, after, until or since a time. The other end is the present, or that of its day."""
    if way == "since":
        when = _simple(now, hints._replace(direction=-1), left + right)
        return When(when.start, now, when.grain)
    clock = JUST_A_CLOCK.match(right) or read_phrase(right).part
    if left and not clock:
        raise NoValueError
    when = _simple(now, hints, left + right)
    if way == "after" and not left and clock and when.start.hour >= 12 and not when.repeat:
        # At 15:00, "after noon" is still going on.
        when = _simple(now, hints, right if read_phrase(right).names_a_date else f"today {right}")
    day = whole_days(when.start.date(), when.start.date() + timedelta(1), now.tzinfo)
    if when.repeat:
        raise NoValueError
    if way == "after":
        start = when.end or when.start
        if not clock or day.end is None or start >= day.end:
            raise NoValueError
        return When(start, day.end, when.grain)
    end = when.start if way == "before" else when.end or when.start
    start = now
    if clock and (left or way == "before") and when.start > day.start:
        start = now if hints.direction > 0 and day.start < now < end else day.start
    if start.timestamp() >= end.timestamp():
        raise NoValueError
    return When(start, end, when.grain)


def _range(
    now: datetime, hints: Hints, opener: str | None, left: str, link: str, right: str
) -> When:
    """From one time to another, or a repeat until a time."""
    first = _simple(now, hints, left)
    # "Friday to Monday" ends on the Monday after that Friday; "tomorrow" counts from the present.
    onwards = hints._replace(direction=1)
    last = _simple(now, onwards, right)
    if not _NOW.fullmatch(right) and read_phrase(right).shift is None:
        last = _simple(first.start, onwards, right)
    end = last.end or last.start
    if last.repeat or end.timestamp() <= first.start.timestamp():
        raise NoValueError
    if link == "and" and opener != "between" and (first.repeat or first.end != last.start):
        raise NoValueError
    if first.repeat:
        return _ended(first, end + timedelta(seconds=last.end is None))
    return When(first.start, end, first.grain)


def _lasting(now: datetime, hints: Hints, left: str, words: str) -> When:
    """At 3 for two hours; every day for a week."""
    length, when = _length(words), _simple(now, hints, left)
    end = moved(when.start, length)
    if when.repeat:
        phrase = read_phrase(left)
        if phrase.every in ("hour", "minute", "second"):
            began = when.start if phrase.clocks or phrase.names_a_date else now
            return _ended(when, moved(began, length) + timedelta(seconds=1))
        return when._replace(end=end) if length.seconds else _ended(when, end)
    if when.end is None and not length.seconds and hints.alarm:
        return _ended(when._replace(repeat="FREQ=DAILY"), end)
    if when.end is not None and length.seconds:
        raise NoValueError  # "Tomorrow for an hour" does not say which.
    return when._replace(end=end)


def _starting(now: datetime, hints: Hints, left: str, anchor: str, clock: str) -> When:
    """Every Monday starting in June."""
    first = _simple(now, hints, anchor)
    if first.grain in ("hour", "minute", "second") or first.repeat:
        raise NoValueError
    return any_form(left + clock, max(first.start, now), hints)


def _ended(when: When, end: datetime) -> When:
    if when.repeat is None or "UNTIL" in when.repeat or "COUNT" in when.repeat:
        raise NoValueError
    return when._replace(repeat=when.repeat + until(end))


_FORMS: list[tuple[re.Pattern[str], Callable[..., When]]] = [
    (re.compile(pattern), form)
    for pattern, form in (
        (
            r"(?:at )?(in |after )?(.*? )(?:(ago|later|from now|time) )?",
            _from_now,
        ),
        (
            r"(?:in |over |during |within |from )?(next|last|past|within) "
            r"(?=[\da]|co|ha|hour|minute)(.+)",
            _rolling,
        ),
        (r"(.*\bevery .+? )(?:starting|beginning|from) (.+? )((?:at .+)?)", _starting),
        (r"(.+)", _simple),
        (r"(?:(from|between) )?(.+? )(to|through|until|-|and) (.+)", _range),
        (r"(.+? )for (?:next )?(.+)", _lasting),
        (r"(?:at )?(.+? )(before|after|from) (.+)", _beside),
        (r"(?:up )?(.*?)\b(before|after|until|through|since) (.+)", _open_range),
    )
]
