"""From the words of a slot, in any language, to what they say."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace

from nlu_common.values.grammar.expressions import expressions
from nlu_common.values.grammar.lengths import read_padded_length
from nlu_common.values.notation import (
    LINKS,
    MONTH,
    MONTHS,
    RECURS,
    ROUND_YEAR,
    TO,
    UNIT,
    UNKNOWN,
    WEEKDAY,
    YEAR,
)
from nlu_common.values.phrases import WITHIN_A_DAY, Expression, Length, Phrase
from nlu_common.values.rewrites import Rewrites
from nlu_common.values.wording import Wording

_TIDYING = Rewrites(
    # "On 3-15" is a date, and "3-15" alone or "on 3.15" may be.
    (r"\bon (?:the )?(\d\d?) - (\d\d?) (?=$|at |from |in )", r"\1/\2 "),
    (r"\bon \d\d?\.\d\d? $", UNKNOWN),
    (r"^(?:from )?(?=[\d: ]+pm until [\d: ]+am tomorrow $)", "from today at "),
    (r"^(?:for |by )?(?:\d|1[0-2]) - (?:1[3-9]|[23]\d) $", UNKNOWN),
    (r"^(?:(?:for|to|of|on(?! the \d)) )+(?=\S)", ""),
    (r"^(at|in|from|between|every|next|last|this|the|by|until|since) \1 ", r"\1 "),
    (r"\bon the (\d\d?) (?=$|at |of |from |between )", r"\1th "),
    (r"\bthe (week|month) from (?!now|today)", r"1 \1 starting "),
    (r"^(?:(?:on|the|all|during) )+day $", "today "),
    (r"\bthe ", ""),
    (r"\b(of|in|all|during|from|until|before|after|since|between) (?:on|of) ", r"\1 "),
    (r"\bthis (?:past|last) ", "last "),
    (r"^now (?=in \d|in a )", ""),
    (r"\btomorrow in ((?:a|\d+) (?:week|day) )", r"\1from tomorrow "),
    (r"\bevery a ", "every "),
    (r"\bthis (?=noon )", "today "),
    (r"^later (?:on |(?:on |in )day )?$", "later today "),
    (rf"\b(?:this|next|coming) (?=\d\d?(?:th)? (?:of )?{MONTH})", ""),
    (rf"\bsince (\d+ {UNIT} )(?:ago )?$", r"last \1"),
    (r"(?<=\dth )of (\d\d?) (?![ap]m |hrs |oclock )", lambda found: f"{_month(found[1])} "),
    (rf"\bof {MONTH} (?:1[3-9]|2\d) $", UNKNOWN),
    (rf"\ba (?={WEEKDAY}|every)", ""),
    (r"^(?:at )?this time $", "now "),
    (
        rf"(?<!\S)(\d\d?) ?[-/] ?({YEAR}) (?![ap]m )",
        lambda found: f"{_month(found[1])} {found[2]} ",
    ),
    (
        rf"(?<!\S)({YEAR}) ?[-/] ?(\d\d?) (?![ap]m )",
        lambda found: f"{_month(found[2])} {found[1]} ",
    ),
    (rf"\b({WEEKDAY} (?:1[3-9]|2\d|3[01])) (?=$|at |from |between )", r"\1th "),
    (r"(?<=\dth) to (?=last )", " "),
    (rf"\bcoming (?=\d|{UNIT} )", "next "),
    (r"\b(this|last) every ", r"\1 "),
    (r"\bthis time (next|last) week ", r"same time this day \1 week "),
    (r"\brest of day ", "rest of today "),
    # The ends of a range share their month.
    (rf"\b({MONTH}) (\d\d?(?:th)? {TO} )(?=\d\d?(?:th)? (?:$|at ))", r"\1 \2\1 "),
    (rf"\b(\d\d?)(?:th)? (?={TO} (?:on )?\d\d?(?:th)? (?:of )?({MONTH}))", r"\1th \2 "),
    (rf"\bbetween (\d\d?)(?:th)? (?=and \d\d?(?:th)? (?:of )?({MONTH}))", r"between \1th \2 "),
    (rf"\bbetween ({MONTH}) (\d\d?(?:th)? and )(?=\d\d?(?:th)? $)", r"between \1 \2\1 "),
)
_ONLY_YEARS = re.compile(rf"(?:(?!at )(?:{'|'.join(LINKS)}) |{YEAR} )+")
_ROUND_CLOCKS = re.compile(rf"(?:[a-z-]+ |{ROUND_YEAR} )+")
_NO_REPEAT = re.compile(rf"\* (?={WEEKDAY}|week|day|morning|afternoon|evening|night)")


def read_time(
    text: str,
    wording: Wording,
    *,
    days: Sequence[str] = (),
    look_up: bool = False,
    counts: bool = False,
) -> Iterator[Expression]:
    """Each way to read all of the text, the likeliest first.

    A bare time of day takes its day from `days`, which are other words of the command. In a
    `look_up`, "Fridays" is one Friday. Where a bare number `counts` something, it is no time.
    """
    words = _notation(text, wording, look_up)
    if counts and words.strip().isdecimal():
        return
    for reading in expressions(words):
        if days and isinstance(reading, Phrase) and reading.is_only_a_time_of_day:
            others = [_notation(day, wording, look_up) for day in days]
            if any(UNKNOWN in other for other in others):
                return  # "On my birthday, at five" is not today.
            yield _on_its_day(reading, [next(expressions(other), None) for other in others])
        else:
            yield reading


def _notation(text: str, wording: Wording, look_up: bool) -> str:
    words = wording.of_time(text)
    if UNKNOWN in words and (mended := wording.mended(text)):
        words = wording.of_time(mended)
    if look_up and "every" not in words:
        words = _NO_REPEAT.sub("", words)
    words = _TIDYING.apply(words.replace(RECURS, "every"))
    return _as_years(words) if _ONLY_YEARS.fullmatch(words) else words


def _month(number: str) -> str:
    return MONTHS[int(number) - 1] if 0 < int(number) <= len(MONTHS) else UNKNOWN


def _as_years(words: str) -> str:
    """2025 is a year. 1930 is a time of day, and 2030 may be either."""
    if words.startswith(("in ", "during ")) or not _ROUND_CLOCKS.fullmatch(words):
        return re.sub(YEAR, r"year \g<0>", words)
    return UNKNOWN if re.search(r"20[134]|\D 2000|since", words) else words


def _on_its_day(time: Phrase, others: list[Expression | None]) -> Phrase:
    days = [
        each for each in others if isinstance(each, Phrase) and (each.names_a_date or each.repeats)
    ]
    if len(days) != 1 or days[0].every in WITHIN_A_DAY:
        return time
    part = time.part or (None if days[0].clocks else days[0].part)
    return replace(days[0], clocks=time.clocks, end_clock=time.end_clock, part=part, zone=time.zone)


def read_duration(text: str, wording: Wording) -> Length | None:
    words = wording.of_length(text)
    if UNKNOWN in words and (mended := wording.mended(text)):
        words = wording.of_length(mended)
    return read_padded_length(words)
