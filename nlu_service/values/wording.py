"""Brings the many ways to write a time down to one, so that the rules can be few.

In the plain form each word is followed by one space, numbers are digits, units are singular, and
abbreviations are written out: "Tues. at six-thirty P.M." is "tuesday at 6 30 pm ".
"""

import re
import unicodedata

from rapidfuzz import process
from rapidfuzz.distance import OSA

from nlu_service.values.numbers import CARDINALS, ORDINALS, with_digits
from nlu_service.values.rewrites import Rewrites

WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
MONTHS = (
    *("january", "february", "march", "april", "may", "june"),
    *("july", "august", "september", "october", "november", "december"),
)
WEEKDAY = f"(?:{'|'.join(WEEKDAYS)})"
MONTH = f"(?:{'|'.join(MONTHS)})"
TO = "(?:to|through|until|-)"

_RECURRING = (*WEEKDAYS, "weekday", "weekend", "morning", "afternoon", "evening", "night")
_SPELLINGS = {
    "sec": "seconds secs",
    "minute": "minutes min mins",
    "hour": "hours hr hrs",
    "day": "days",
    "week": "weeks wk wks",
    "fortnight": "fortnights",
    "month": "months",
    "year": "years yr yrs",
    "quarter": "quarters",
    "tuesday": "tues",
    "wednesday": "weds",
    "thursday": "thur thurs",
    "september": "sept",
    "today": "todays",
    "tomorrow": "tomorrows tmrw tmr",
    "yesterday": "yesterdays",
    "tonight": "tonights tonite",
    "night": "nite nighttime",
    "afternoon": "arvo",
    "noon": "midday",
    "lunch": "lunchtime",
    "dinner": "dinnertime supper suppertime",
    "weekday": "workday",
    "autumn": "fall",
    "christmas": "xmas",
    "every": "each",
    "every weekday": "workdays",
    "every weekday night": "weeknights",
    "every hour": "hourly",
    "every day": "daily everyday",
    "every night": "nightly",
    "every week": "weekly",
    "every 2 week": "biweekly fortnightly",
    "every month": "monthly",
    "every 3 month": "quarterly",
    "every year": "yearly annual annually",
    "other": "alternate",
    "coming": "upcoming",
    "last": "previous",
    "this": "current",
    "until": "till til",
    "through": "thru",
    "interval": "intervals increments",
    "a": "an",
    "at": "@",
    "and": "&",
    "-": "– —",
    "40": "fourty",
    "twelfth": "twelveth",
}
_PLAIN = (
    {name[:3]: name for name in (*WEEKDAYS, *MONTHS)}
    | {f"{name}s": f"every {name}" for name in _RECURRING}
    | {other: plain for plain, others in _SPELLINGS.items() for other in others.split()}
)
# Only long words are mended: a short one is too near to other words.
_MENDABLE = [
    word
    for word in dict.fromkeys(
        (*_PLAIN, *_SPELLINGS, *_RECURRING, *MONTHS, *CARDINALS, *ORDINALS, "midnight")
    )
    if len(word) > 5 or word in ("every", "today", "hours")
]

_MARKS = Rewrites(
    (r"(?<![a-z])([ap])(?: ?\. ?| )m\b\.?", r" \1m "),
    (r"(?<=\d)t(?=\d)|(?<=\d)-?ish\b", " "),
    # In words, "five to six" is a time unless it says "from".
    (r"(?<!from )(?<!twenty[ -])\b(five|ten) (?=to |till? )", r"\1 minutes "),
    (r"(?<=\d)([ap])\b", r" \1m "),
    (r"\bo ?['’]? ?clock", "oclock"),
    (r" ?['’]s?(?![a-z])", ""),
    (r"(?<=\d) ?(?:st|nd|rd|th)\b", "th"),
    (r"(?<=\d) ?([:/]) ?(?=\d)", r"\1"),
    (r"\b(bi|mid|week) ?[- ] ?(?=weekly|night|day|end)", r"\1"),
)
_WORD = re.compile(r"\d{4}-\d\d-\d\d|\d+th|\.?\d+(?:[:./]\d+)*|[a-z]+|[^\s.,!?;:\"“”()]")
_JOINING_HYPHEN = re.compile(r"(?<=[a-z\d])-(?=[a-z])| - (?=(?:day|hour|min|sec|week))")
_DAY_RANGE = re.compile(r"\b((?:mon|tue|wed|thu|fri|sat|sun)[a-z]*)-")
_DIGITS = Rewrites(
    (r"\b(?:oh|o|0) (?=\d(?:00)? )", "0"),
    (r"(?<=\d) point (?=\d)", "."),
)


def plain(text: str, *, ordinals: bool = True) -> str:
    """The plain form. Without `ordinals`, "twenty second" is a length of time."""
    text = unicodedata.normalize("NFKC", text.replace("½", " and a half ")).lower()
    text = _MARKS.apply(text)
    if "-" in text:
        text = _JOINING_HYPHEN.sub(" ", _DAY_RANGE.sub(r"\1 - ", text))
    words: list[str] = []
    for word in _WORD.findall(text):
        counted = word == "second" and (not ordinals or (words and _is_count(words[-1])))
        words.append("sec" if counted else _PLAIN.get(word, word))
    return _DIGITS.apply(" ".join(with_digits(words)) + " ")


def mended(text: str) -> str:
    """The text with slips such as "tommorow" put right, where only one word can be meant."""
    return re.sub(r"[a-z]{5,}", lambda word: _nearest(word[0]), text.lower())


def _nearest(word: str) -> str:
    slips = 2 if len(word) > 7 else 1
    near = process.extract(word, _MENDABLE, scorer=OSA.distance, score_cutoff=slips, limit=3)
    meanings = {_PLAIN.get(other, other) for other, distance, _ in near if distance == near[0][1]}
    return near[0][0] if len(meanings) == 1 else word


def _is_count(word: str) -> bool:
    return word == "a" or word.isdecimal() or (word in CARDINALS and word != "twenty")
