"""Tells which of the words around a slot are part of its time or its length of time."""

import re
from collections.abc import Sequence

from nlu_common.values.notation import LINKS, MONTH, UNIT, UNKNOWN, WEEKDAY
from nlu_common.values.wording import Wording, folded

_NUMBER = r"\.?\d[\d./]*"
_DAY = rf"(?:{WEEKDAY}|{MONTH}|today|tomorrow|yesterday|tonight|weekend|#\w+)"
_CLOCK = r"(?:[ap]m|oclock|hrs|noon|midnight|\d\d?:\d\d)"
_JOINS = r"(?:(?:the|a|on|at|of|in|and|or|to|until|through|after|before|from|past|except|-) )*"
_AMOUNT = rf"(?:{_NUMBER}|half|quarter|couple|few)"

# Each is matched against the neighbours on one side, then "|" for the edge, and the slot's words.
# What fits says that the slot's words go on, so that they have no value alone.
_TIME_OPENS = re.compile(
    rf"(?:^| )(?:(?:{_DAY}|{_CLOCK}) {_JOINS}|(?:{UNIT}|workday) (?:before|after|from|of) (?:the )?"
    rf"|\d+th (?:day )?(?:of|to) (?:the )?|{_AMOUNT} (?:to|past|or|and|-) (?:a )?(?=\|[\dnh])|few "
    rf"|except (?:on |for )?|{_AMOUNT} (?=\|{UNIT})"
    rf"|(?:every|\*|next|last) (?=\|(?:{_DAY}|{UNIT})))\|"
)
_TIME_CLOSES = re.compile(
    rf"\|(?:{_JOINS}(?:{_DAY}|{_CLOCK}|\d+ {_CLOCK}|{_NUMBER} {UNIT}|\d+/\d+\S*|@\S+"
    rf"|(?:every|next|last) (?:{_DAY}|{UNIT})) |ago |(?:or|-) (?:the )?\d)"
    rf"|^(?:on |the |in |a |\d+(?:th)? )*(?:{WEEKDAY}|{UNIT}|weekend) \|(?:before|after) "
    r"|(?:every|\*) .*\|except "
)
_LENGTH_OPENS = re.compile(rf"(?:^| )(?:(?:{_AMOUNT}|{UNIT}) (?:and|or|to|-) (?:a )?|few )\|")
_LENGTH_CLOSES = re.compile(rf"\|(?:and|or|-) (?:a )?(?:{_AMOUNT} {UNIT}|half|quarter|\d/\d) ")

# Where a bare number is part of a time, unlike that of "a table for 2 [tomorrow]".
_BARE_NUMBER = re.compile(r"\d{1,3} |\d+th ")
_NUMBER_BEFORE = re.compile(
    r"\b(?:at|from|between|by|in|every|on the|on) \|\S+ "
    r"|\|\S+ (?:(?:to|past|and|until|through|-|of) "
    rf"|(?:the )?(?:\d|{MONTH}|{UNIT}|{_CLOCK}|last|workday|quarter|half))|\|\d+th {WEEKDAY}"
)
_NUMBER_AFTER = re.compile(
    rf"(?:\b(?:at|to|past|and|until|through|half|{MONTH}|hour|hrs|\d+)|-"
    rf"|(?:on|to|{WEEKDAY}|{MONTH}) the) \|"
)
_DANGLING = frozenset(("before ", "after ", "except "))
_MEALS = ("breakfast ", "lunch ", "dinner ")
_LENGTH_WORDS = re.compile(rf"(?:(?:{_AMOUNT}|{UNIT}|a|and|of|[hms]|-|\?) )*")
# In a change these part the old time from the new.
_PARTING = frozenset(("to ", "for ", "until ", "by ", "from "))


class Neighbours:
    """The words on one side of a slot that could be part of a time, nearest first."""

    def __init__(
        self, words: Sequence[str], wording: Wording, *, leftward: bool, change: bool, length: bool
    ) -> None:
        self._wording, self._leftward, self._length = wording, leftward, length
        self._all = words
        self._symbols: list[str] = []
        names_a_place = not (leftward or length) and wording.may_name_a_place(words)
        for word in words:
            symbols = wording.of_word(word, length=length)
            if symbols is None and names_a_place:
                symbols = UNKNOWN
            if symbols is None or (change and symbols in _PARTING):
                break
            self._symbols.append(symbols)

    def __bool__(self) -> bool:
        return any(not _only_links(symbols) for symbols in self._symbols)

    def reaches(self, slot: str) -> list[int]:
        """How many of the words the slot might take, the most first."""
        counts = range(len(self._symbols), 0, -1)
        return [count for count in counts if self._may_end_at(count, slot)]

    def go_on(self, slot: str) -> bool:
        """Whether the words are still part of the slot's expression."""
        if not self and not _DANGLING.intersection(self._symbols):
            return False
        near = self._read(0, len(self._symbols), without_homonyms=True)
        own = self._notation(slot)
        if self._leftward:
            return bool((_LENGTH_OPENS if self._length else _TIME_OPENS).search(f"{near}|{own}"))
        return bool((_LENGTH_CLOSES if self._length else _TIME_CLOSES).search(f"{own}|{near}"))

    def _may_end_at(self, count: int, slot: str) -> bool:
        last = self._symbols[count - 1]
        if _only_links(last) or last in _MEALS:
            return False
        if self._length:
            return bool(_LENGTH_WORDS.fullmatch("".join(self._symbols[:count])))
        if self._leftward and re.fullmatch(rf"{UNIT} ", last):
            # Not the "day" of "what day [in May]".
            return bool(
                re.match("before|after|from|of", self._read(0, count - 1) + self._notation(slot))
            )
        is_number = bool(_BARE_NUMBER.fullmatch(last))
        if not is_number and not self._is_homonym(self._all[count - 1]):
            return True
        own, inner = self._notation(slot), self._read(0, count - 1)
        if not is_number:  # "May" is a month beside a day's number.
            return bool(
                re.match(r"(?:the )?\d", inner + own)
                if self._leftward
                else re.search(r"(?:\d|th|of|in) $", own + inner)
            )
        if self._leftward:
            outer = self._read(count, min(count + 2, len(self._symbols)))
            return bool(_NUMBER_BEFORE.search(f"{outer}|{last}{inner}{own}"))
        return bool(_NUMBER_AFTER.search(f"{own}{inner}|"))

    def _read(self, first: int, end: int, *, without_homonyms: bool = False) -> str:
        words = self._all[first:end]
        if without_homonyms:
            words = ["_" if self._is_homonym(word) else word for word in words]
        return self._notation(" ".join(words[:: -1 if self._leftward else 1]))

    def _notation(self, text: str) -> str:
        return self._wording.of_length(text) if self._length else self._wording.of_time(text)

    def _is_homonym(self, word: str) -> bool:
        return folded(word).strip(".,!?") in self._wording.homonyms


def parts_old_from_new(words: Sequence[str], wording: Wording) -> bool:
    return any(wording.of_word(word) in _PARTING for word in words)


def _only_links(symbols: str) -> bool:
    return LINKS.issuperset(symbols.split())
