"""Where a slot begins and ends: carrier words, possessives and punctuation stay outside."""

import re
from functools import lru_cache
from typing import NamedTuple

from nlu_common.text.words import Word, spoken_words
from nlu_training.data.examples import Mention


class _Edges(NamedTuple):
    """Patterns for the words that come off each end, and for a slot that says nothing."""

    leading: str = "$^"
    trailing: str = "$^"
    empty: str = "$^"


_ARTICLES = "the|an?|my|our"
_POSSESSIVE = r"['’]s|' s"
_NEAR = "nearest|closest|closet|near ?by|local|locally|next|close|close by|(?:up )?ahead|best"
_EDGES = {
    "person_name": _Edges(f"{_ARTICLES}|his|her|to|with", rf"{_POSSESSIVE}| (?:group|chat|thread)"),
    "place_name": _Edges(
        f"{_ARTICLES}|{_NEAR}|in|at|to",
        empty=f"{_NEAR}|(?:out )?t?here|out|outside|me|near me|i live|commute|(?:this |current )?"
        "(?:area|location|destination|place|city|town|region)",
    ),
    "app_name": _Edges(trailing=" app", empty="sms|text|app"),
    "event_title": _Edges(
        _ARTICLES, empty="(?:meeting|appointment|appt|event|reminder)s?|calendar|schedule|all"
    ),
    "todo": _Edges(f"{_ARTICLES}|to|for|about|that|['’]s", " (?:reminders?|for|on|at|and|is|are)"),
    "label": _Edges(
        f"{_ARTICLES}|to|for",
        " (?:alarm|timer|reminder)s?",
        "(?:alarm|timer|reminder|countdown)s?|wake me(?: up)?|get me up",
    ),
    "playlist": _Edges("my", " play ?list", "play ?list|music|songs?"),
    "artist": _Edges(trailing=_POSSESSIVE),
    "genre": _Edges("some|the", " (?:music|songs?)", "music|songs?"),
    # "Ask Ann if she is in" and "tell Ann that it is late", but "that was fun" is said as it is.
    "message": _Edges(
        "(?:if|whether)(?= (?:s?he|they)\\b)|that(?= (?:i|we|s?he|they|it|you|my|the)\\b)"
    ),
    "date_time": _Edges(
        r"for|at|on|to|of|(?:starting|beginning)(?: from)?|my|time|off|back|up|an?(?= \d| \w+ly\b)"
        r"|(?:in|the)(?= to(?:day|morrow|night))"
        r"|from(?!.+(?:\b(?:to|until|till?|through|thru)\b|- ?\d))",
        _POSSESSIVE,
        "(?:right )?now|currently|current|(?:the )?moment|(?:most )?recent(?:ly)?|latest|new|time"
        "|re(?:o?c?curr|peat)\\w*",
    ),
    "duration": _Edges(
        "for|by|to|from|at|of|with|time|off|back|up|another|(?:an )?(?:extra|additional)",
        _POSSESSIVE,
    ),
}
_COMPILED = {
    slot: (
        re.compile(rf"(?:{edges.leading})\s+", re.IGNORECASE),
        re.compile(rf"(?:{edges.trailing})$", re.IGNORECASE),
        re.compile(edges.empty, re.IGNORECASE),
    )
    for slot, edges in _EDGES.items()
}


def trimmed(text: str, mention: Mention) -> Mention | None:
    """The mention on whole words, or None if nothing is left of it."""
    words = [w for w in _words(text) if w.start < mention.end and mention.start < w.end]
    if not words:
        return None
    start, end = words[0].start, words[-1].end
    if mention.slot in _COMPILED:
        leading, trailing, empty = _COMPILED[mention.slot]
        if empty.fullmatch(text, start, end):
            return None
        if found := leading.match(text, start, end):
            return trimmed(text, Mention(mention.slot, found.end(), end))
        if found := trailing.search(text, start + 1, end):
            return trimmed(text, Mention(mention.slot, start, found.start()))
    return Mention(mention.slot, start, end)


@lru_cache(maxsize=1)
def _words(text: str) -> list[Word]:
    return spoken_words(text)
