"""Reads plain words into a Phrase. At each word the first rule that fits is taken."""

import re

from nlu_service.values.grammar.dates import DATE_RULES
from nlu_service.values.grammar.holidays import HOLIDAY_RULES
from nlu_service.values.grammar.phrases import Phrase, Rule
from nlu_service.values.grammar.repeats import REPEAT_RULES
from nlu_service.values.grammar.times import CLOCK_RULES, TIME_RULES
from nlu_service.values.moments import NoValueError

_FILLER: Rule = (
    r"(?:at|on|for|of|in|and|by|from|around|about|approximately|exactly|sharp|only|all|entire"
    r"|whole|sometime|anytime|during|over|throughout|starting|both|repeating|recurring|then|day) ",
    {},
)
_RULES = [
    (re.compile(pattern).match, meaning)
    for pattern, meaning in (
        *TIME_RULES,
        *REPEAT_RULES,
        *HOLIDAY_RULES,
        *DATE_RULES,
        *CLOCK_RULES,
        _FILLER,
    )
]


def read_phrase(words: str) -> Phrase:
    """Raises NoValueError unless every word is understood."""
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
    return phrase
