"""Reads the notation into a Phrase. At each word the first rule that fits is taken."""

import re

from nlu_common.values.grammar.dates import DATE_RULES
from nlu_common.values.grammar.repeats import REPEAT_RULES
from nlu_common.values.grammar.rules import Rule
from nlu_common.values.grammar.times import CLOCK_RULES, TIME_RULES
from nlu_common.values.notation import UNIT
from nlu_common.values.phrases import NoValueError, Phrase

_FILLER: Rule = (
    # The 2 of "in 2 Fridays" counts something, and is no hour.
    rf"(?:at|on|for|of|in(?! \d)|in(?= \d+ {UNIT} from)"
    r"|and|by|from|about|all|during|starting|then|day) ",
    {},
)
_NOW = re.compile(r"(?:at |from )?now ")
_RULES = [
    (re.compile(pattern).match, meaning)
    for pattern, meaning in (
        *TIME_RULES,
        *REPEAT_RULES,
        *DATE_RULES,
        *CLOCK_RULES,
        _FILLER,
    )
]


def read_phrase(words: str) -> Phrase:
    """Raises NoValueError unless every word is understood."""
    if _NOW.fullmatch(words):
        return Phrase(present=True)
    phrase, position = Phrase(), 0
    while position < len(words):
        for match, meaning in _RULES:
            if found := match(words, position):
                facts = meaning if isinstance(meaning, dict) else meaning(*found.groups())
                if facts is not None:
                    phrase.say(**facts)
                    position = found.end()
                    break
        else:
            raise NoValueError
    if phrase.weekday_range and phrase.clocks and not (phrase.unit or phrase.month):
        phrase.repeats = True  # "Monday to Friday at seven" is a routine.
    return phrase
