"""From the words of a slot, in any language, to what they say."""

import re
from collections.abc import Iterator

from nlu_common.values.grammar.expressions import JUST_A_CLOCK, expressions
from nlu_common.values.grammar.lengths import read_padded_length
from nlu_common.values.notation import MONTH, RECURS, TO, UNIT, UNKNOWN, WEEKDAY
from nlu_common.values.phrases import Expression, Length
from nlu_common.values.rewrites import Rewrites
from nlu_common.values.wording import Wording

_TIDYING = Rewrites(
    (r"^(?:(?:for|to|of|on(?! the \d)) )+(?=\S)", ""),
    (r"^(at|in|from|between|every|next|last|this|the|by|until|since) \1 ", r"\1 "),
    # "The next week" is the seven days from now, unlike "next week".
    (rf"\bthe (next|last|past) (?!day )(?={UNIT} (?!of ))", r"\1 1 "),
    (r"\bon the (\d\d?) (?=$|at |of )", r"\1th "),
    (r"\bthe ", ""),
    (r"\b(this|last) every ", r"\1 "),
    (r"^(?:day|all day|during day) $", "today "),
    (r"^later (?:on )?$", "later today "),
    (r"\bthis time (next|last) week ", r"same time this day \1 week "),
    (r"\brest of day ", "rest of today "),
    # The ends of a range share their month.
    (rf"\b({MONTH}) (\d\d?(?:th)? {TO} )(?=\d\d?(?:th)? (?:$|at ))", r"\1 \2\1 "),
    (rf"\b(\d\d?)(?:th)? (?={TO} \d\d?(?:th)? (?:of )?({MONTH}))", r"\1th \2 "),
)
# Neither "in 5" nor a bare "2030" says what it counts.
_JUST_A_NUMBER = re.compile(r"in \d{1,3} |20[2-4]\d ")
_NO_REPEAT = re.compile(rf"\* (?={WEEKDAY}|week|day|morning|afternoon|evening|night)")


def read_time(
    text: str, wording: Wording, *, day: str = "", look_up: bool = False, counts: bool = False
) -> Iterator[Expression]:
    """Each way to read all of the text, the likeliest first.

    A bare clock time takes the `day`. In a `look_up`, "Fridays" is one Friday. Where a bare number
    `counts` something, it is no time.
    """
    words = wording.of_time(text)
    if UNKNOWN in words and (mended := wording.mended(text)):
        words = wording.of_time(mended)
    if _JUST_A_NUMBER.fullmatch(words) or (counts and words.strip().isdecimal()):
        return iter(())
    if look_up and "every" not in words:
        words = _NO_REPEAT.sub("", words)
    words = _TIDYING.apply(words.replace(RECURS, "every"))
    if day and JUST_A_CLOCK.fullmatch(words):
        words = wording.of_time(day) + words
    return expressions(words)


def read_duration(text: str, wording: Wording) -> Length | None:
    words = wording.of_length(text)
    if UNKNOWN in words and (mended := wording.mended(text)):
        words = wording.of_length(mended)
    return read_padded_length(words)
