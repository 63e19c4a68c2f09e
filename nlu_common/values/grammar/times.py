"""Rules for the time of day."""

import re

from nlu_common.values.grammar.clocks import CLOCK, FACE, read_clock
from nlu_common.values.grammar.rules import Facts, Rule
from nlu_common.values.notation import MONTH, PART, TO, WHICH
from nlu_common.values.phrases import HOUR

_CLOCK = re.compile(CLOCK)


def _range(opener: str | None, start: str, link: str, end: str) -> Facts | None:
    if link == "and" and opener != "between":
        return None
    if link == "to" and opener in (None, "at") and start in ("5 ", "10 ", "15 ", "20 ", "25 "):
        # "10 to 6" is 5:50, but "10 to 11" is a meeting.
        hours = (read_clock(end).seconds / HOUR - int(start)) % 12
        is_later = re.match(r"1[3-9]\b|2\d\b", end) and read_clock(end).seconds > HOUR * int(start)
        if not is_later and (opener or int(start) > 10 or not (0 < hours <= 3 or hours % 1)):
            return {"clocks": (read_clock(f"{start}to {end}"),)}
    return {"clocks": (read_clock(start),), "end_clock": read_clock(end)}


def _clocks(words: str) -> Facts | None:
    # Only after "at" is 2027 a time of day.
    clocks = tuple(read_clock(clock) for clock in _CLOCK.findall(f"at {words}"))
    is_list = len(clocks) == 1 or "and" in words or all(clock.certain for clock in clocks)
    return {"clocks": clocks} if is_list else None


TIME_RULES: list[Rule] = [
    (rf"(?:(from|between|at) )?({CLOCK}(?={TO}|and)|{FACE})({TO}|and) ({CLOCK})", _range),
    (r"same time |this time (?!next year|last year|next month|last month)", {"same_time": True}),
    (r"(?<=day |row )(am|pm) ", lambda half: {"part": "morning" if half == "am" else "afternoon"}),
    (r"tonight ", {"unit": "day", "shift": 0, "part": "night"}),
    (
        rf"(this|last) ({PART}) ",
        lambda which, part: {"unit": "day", "shift": WHICH[which], "part": part},
    ),
    (rf"({PART}) (?:time )?", lambda part: {"part": part}),
    (r"@([A-Za-z_/-]+|Etc/GMT[+-]\d\d?) ", lambda zone: {"zone": zone}),
]
# Tried after the dates, so that the 5 of "5 June" is a day.
CLOCK_RULES: list[Rule] = [
    (rf"({CLOCK}(?:(?:and |then )*(?:at |for )?{CLOCK}(?!{MONTH}))*)", _clocks)
]
