"""Where a time or a length of time begins and ends. A model may mark only a part of one."""

import re
from collections.abc import Callable
from typing import TypeVar

from nlu_common.values.neighbours import Looking, Neighbours, parts_old_from_new
from nlu_service.values.calendar.moments import When
from nlu_service.values.said import Chunk, Said, Situation
from nlu_service.values.times import Duration, date_time, duration

T = TypeVar("T")

# The most ends that are tried on each side.
_MAX_REACHES = 5
# What is written against a number is part of it: ".5", "3-15", "9:30".
_GLUED_BEFORE = re.compile(r"(?:(?<![^\s(])\.|(?:\d+[-:./,]?)+)\Z")
_GLUED_AFTER = re.compile(r"(?:[-:./]\d+|(?<=\d),\d\d?(?!\d))+")
_NAME = re.compile(r"[#@]\S+")


def whole_time(said: Said, situation: Situation) -> tuple[Said, When | None]:
    said, value = _grown(said, situation, date_time, length=False)
    return said, None if value and _cuts_a_name(said, situation) else value


def whole_duration(said: Said, situation: Situation) -> tuple[Said, Duration | None]:
    return _grown(said, situation, duration, length=True)


def are_one_time(first: Said, second: Said, situation: Situation, *, same_role: bool) -> bool:
    """Whether two slots that follow each other are parts of one expression."""
    wording = situation.language.values.times
    gap = first.command[first.end : second.start].split()
    if any(wording.of_word(word) is None for word in gap):
        return False
    change = "change" in situation.time_hints and not same_role
    if change and parts_old_from_new([*gap, *second.text.split()[:1]], wording):
        return False
    free = range(first.free.start, second.free.stop)
    both = first._replace(end=second.end, free=free, later=second.later)
    whole = _grown(both, situation, date_time, length=False)[1]
    if whole and whole.repeat and whole.repeat.count:
        # "[6] and [7]" are two times, but in "[6] and [7 tomorrow]" the first needs the second.
        alone = date_time(first._replace(later=()), situation)
        return not (alone and alone.start == whole.start)
    return whole is not None


def _grown(
    said: Said,
    situation: Situation,
    resolve: Callable[[Said, Situation], T | None],
    *,
    length: bool,
) -> tuple[Said, T | None]:
    """The longest expression around the slot that has a value, and None if it still goes on."""
    hints = situation.time_hints
    looking = Looking(situation.language.values.times, length, "change" in hints, "alarm" in hints)
    said = _unglued(said)
    value = resolve(said, situation)
    lefts, rights = said.left(), said.right()
    left, right = _neighbours(lefts, rights, looking)
    if left.say_something or right.say_something:
        for wider in said.wider(
            [lefts[count - 1] for count in left.reaches(said.text)[:_MAX_REACHES]],
            [rights[count - 1] for count in right.reaches(said.text)[:_MAX_REACHES]],
        ):
            if (other := resolve(wider, situation)) is not None:
                if other == value:
                    return said, value
                said, value = wider, other
                left, right = _neighbours(said.left(), said.right(), looking)
                break
    if value is not None and (left.go_on(said.text) or right.go_on(said.text)):
        return said, None
    return said, value


def _neighbours(
    lefts: list[Chunk], rights: list[Chunk], looking: Looking
) -> tuple[Neighbours, Neighbours]:
    return (
        Neighbours([chunk.text for chunk in lefts], looking, leftward=True),
        Neighbours([chunk.text for chunk in rights], looking, leftward=False),
    )


def _unglued(said: Said) -> Said:
    command, start, end = said.command, said.start, said.end
    if command[start - 1 : start].strip() and re.match(r"[-:./]?\d", said.text):
        before = _GLUED_BEFORE.search(command, max(said.free.start, start - 12), start)
        start = before.start() if before else start
    after = _GLUED_AFTER.match(command, end, said.free.stop)
    return said.spanning(start, after.end() if after else end)


def _cuts_a_name(said: Said, situation: Situation) -> bool:
    """Whether the name of a day or of a zone reaches beyond the slot, even into another slot."""
    reader = situation.language.values
    if reader.cues.run_on(said.before, said.text, said.after):
        return True
    before, after = said.before.split()[-2:], said.after.split()[:4]
    wording = reader.times
    if not (
        wording.may_name_a_place(after) or any(map(wording.is_in_a_name, before[-1:] + after[:1]))
    ):
        return False
    parts = [" ".join(before), said.text, " ".join(after)]
    apart = [name for part in parts for name in _NAME.findall(wording.of_time(part))]
    zone_follows = wording.of_time(parts[2]).startswith("@")
    return zone_follows or _NAME.findall(wording.of_time(" ".join(parts))) != apart
