"""Grows one matching word into every stretch around it that names the same entry."""

from collections.abc import Iterator
from typing import NamedTuple

from nlu_common.wire.spans import Kind
from personalization_service.entries import EntryKey
from personalization_service.matching.forms import Form
from personalization_service.matching.likeness import (
    EXACT,
    INITIAL,
    KINSHIP,
    NICKNAME,
    OWN_KIN,
    VOUCHED_SPELLING,
    Likeness,
    Reading,
)
from personalization_service.matching.query import Query
from personalization_service.matching.scoreboard import Scoreboard
from personalization_service.matching.spelling import is_variant

_REORDERED = 0.97
_MAX_PADDING = 2
_READINGS_A_STEP = 8
_SURE = (None, "nickname")


class Neighbours(NamedTuple):
    """What stands next to a stretch on either side, perhaps beyond some padding."""

    readings: list[Reading]
    # The places of words that could be an initial or a slip.
    doubtful: list[int]


class _Stretch(NamedTuple):
    start: int
    end: int
    # The mask of the name's words that it stands for.
    said: int
    quality: float
    kind: Kind | None


class Alignment:
    """Records in `scores` the stretches of one query that name entries of one page."""

    def __init__(self, query: Query, readings: list[Reading], scores: Scoreboard) -> None:
        self._words = query.words
        self._rules = query.lexicon.rules
        self._scores = scores
        self._starting: dict[int, list[Reading]] = {}
        self._ending: dict[int, list[Reading]] = {}
        for reading in readings:
            self._starting.setdefault(reading.start, []).append(reading)
            self._ending.setdefault(reading.end - 1, []).append(reading)
        self._neighbours: dict[tuple[int, int], Neighbours] = {}
        self._seen: dict[tuple[int, int, int, int], float] = {}

    def neighbours(self, start: int, end: int) -> Neighbours:
        if (start, end) not in self._neighbours:
            found = self._neighbours[start, end] = Neighbours([], [])
            for at, step, readings in ((start - 1, -1, self._ending), (end, 1, self._starting)):
                for skipped in range(_MAX_PADDING + 1):
                    if not 0 <= at < len(self._words):
                        break
                    word = self._words[at]
                    found.readings.extend(readings.get(at, ()))
                    is_initial = len(word.folded) == 1 and not skipped
                    if not word.everyday or (
                        is_initial and word.folded not in self._rules.name_markers
                    ):
                        found.doubtful.append(at)
                    if word.folded not in self._rules.padding:
                        break
                    at += step
        return self._neighbours[start, end]

    def keep_alone(self, key: EntryKey, form: Form, reading: Reading) -> None:
        if said := _place(form, reading, 0):
            self._scores.record(key, form, reading.start, reading.end, said, *reading.likeness)

    def grow(self, number: int, key: EntryKey, form: Form, anchor: Reading) -> None:
        said = _place(form, anchor, 0)
        pending = [_Stretch(anchor.start, anchor.end, said, *anchor.likeness)] if said else []
        while pending:
            stretch = start, end, said, quality, kind = pending.pop()
            if self._seen.get((number, start, end, said), 0.0) >= quality:
                continue
            self._seen[number, start, end, said] = quality
            self._scores.record(key, form, start, end, said, quality, kind)
            if said.bit_count() == len(form.words) or self._scores.steps_left <= 0:
                continue
            readings, doubtful = self.neighbours(start, end)
            # One doubt may not vouch for another.
            if doubtful and kind in _SURE and said & form.core & form.telling:
                pending += self._guesses(form, stretch, doubtful)
            for reading in readings:
                if reading.term in form.terms and (mask := _place(form, reading, said)):
                    pending.append(_extend(stretch, *reading[:2], mask, reading.likeness))
            self._scores.steps_left -= len(readings) // _READINGS_A_STEP

    def _guesses(self, form: Form, stretch: _Stretch, doubtful: list[int]) -> Iterator[_Stretch]:
        """Longer stretches, with a word that matches only because its neighbour does."""
        missing = form.core & ~stretch.said
        for place, stored in enumerate(form.words):
            mask = 1 << place
            for at in doubtful if mask & missing else ():
                word = self._words[at].folded
                if word == stored or (mask > stretch.said) != (at >= stretch.end):
                    continue
                if len(word) == 1 or (len(stored) == 1 and at == stretch.end):
                    if word[0] == stored[0] and _takes_initials(form):
                        yield _extend(stretch, at, at + 1, mask, INITIAL)
                elif is_variant(word, stored, neighbours=stretch.said.bit_count()):
                    yield _extend(stretch, at, at + 1, mask, VOUCHED_SPELLING)


def _takes_initials(form: Form) -> bool:
    return form.core.bit_count() <= 3 and all(w.isalpha() and w.isascii() for w in form.words)


def _place(form: Form, reading: Reading, said: int) -> int:
    """The mask of the words, not said yet, that `reading` stands for; 0 if there are none."""
    mask = form.terms.get(reading.term, 0)
    if mask & said:
        free = (at for at, word in enumerate(form.words) if word == reading.term)
        return next((1 << at for at in free if not said >> at & 1), 0)
    # Bob is not Ann Robert.
    if reading.likeness is NICKNAME and not mask & form.given:
        return 0
    # Nor is "mum" Ma Long, though "Nick's mum" is Nick's Mom.
    is_kin = reading.likeness is KINSHIP or reading.likeness is OWN_KIN
    if is_kin and not said and mask & form.core != form.core:
        return mask if mask & (form.title | form.note) else 0
    return mask


def _extend(stretch: _Stretch, start: int, end: int, mask: int, likeness: Likeness) -> _Stretch:
    in_order = mask > stretch.said if end > stretch.end else mask < stretch.said & -stretch.said
    quality = stretch.quality * likeness.quality * (1.0 if in_order else _REORDERED)
    weaker = likeness is not EXACT and likeness.quality < stretch.quality
    return _Stretch(
        min(start, stretch.start),
        max(end, stretch.end),
        stretch.said | mask,
        quality,
        likeness.kind if weaker else stretch.kind,
    )
