"""Grows one matching word into every stretch around it that names the same entry."""

from collections.abc import Iterator
from typing import NamedTuple

from rapidfuzz.distance import OSA

from nlu_common.spans import Kind
from personalization_service.matching import english
from personalization_service.matching.forms import Form
from personalization_service.matching.query import Query
from personalization_service.matching.ranking import rank
from personalization_service.matching.vocabulary import (
    EXACT,
    NICKNAME,
    Likeness,
    Reading,
    Vocabulary,
)

_INITIAL = Likeness(0.9, "part")
_NEAR_SOUND = Likeness(0.5, "sound")
_NEAR_SPELLING = Likeness(0.52, "spelling")
_REORDERED = 0.97
_ADDED_TITLE = 0.95
_MAX_PADDING = 2


class _Stretch(NamedTuple):
    start: int
    end: int
    said: int
    quality: float
    kind: Kind | None


class Alignment:
    """The stretches of one query that name entries of one list."""

    def __init__(self, query: Query, readings: list[Reading], vocabulary: Vocabulary) -> None:
        self._query = query
        self._sounds = vocabulary.sounds
        self._starting: dict[int, list[Reading]] = {}
        self._ending: dict[int, list[Reading]] = {}
        for reading in readings:
            self._starting.setdefault(reading.start, []).append(reading)
            self._ending.setdefault(reading.end, []).append(reading)
        self._seen: dict[tuple[Form, int, int, int], float] = {}
        # For each (start, end), the best score and its kind for each entry id.
        self.found: dict[tuple[int, int], dict[str, tuple[float, Kind]]] = {}

    def following(self, end: int) -> Iterator[Reading]:
        """The readings that come next, perhaps after some padding."""
        folded = self._query.folded
        for at in range(end, min(end + _MAX_PADDING + 1, len(folded))):
            yield from self._starting.get(at, ())
            if folded[at] not in english.PADDING:
                break

    def grow(self, form: Form, anchor: Reading) -> None:
        said = _place(form, anchor, 0)
        if not said:
            return
        pending = [_Stretch(anchor.start, anchor.end, said, *anchor.likeness)]
        everything = (1 << len(form.words)) - 1
        while pending:
            stretch = pending.pop()
            key = (form, stretch.start, stretch.end, stretch.said)
            if self._seen.get(key, 0.0) >= stretch.quality:
                continue
            self._seen[key] = stretch.quality
            self._record(form, stretch)
            if stretch.said != everything:
                pending += self._longer(form, stretch)

    def _longer(self, form: Form, stretch: _Stretch) -> Iterator[_Stretch]:
        start, end, said, quality, kind = stretch
        for reading in (*self.following(end), *self._ending.get(start, ())):
            if reading.term in form.terms and (mask := _place(form, reading, said)):
                yield _extend(stretch, reading.start, reading.end, mask, reading.likeness)
        if kind is None or quality >= 0.6:
            for at in (end, start - 1):
                if 0 <= at < len(self._query.words):
                    for mask, likeness in self._guesses(form, said, at, at == end):
                        yield _extend(stretch, at, at + 1, mask, likeness)

    def _guesses(
        self, form: Form, said: int, at: int, after: bool
    ) -> Iterator[tuple[int, Likeness]]:
        """What word `at` may be, given that its neighbour is part of this name."""
        word = self._query.words[at]
        if word.folded in form.terms or not said & form.core & form.telling:
            return
        missing = form.core & ~said
        if not missing or form.core.bit_count() > 3:
            return
        for place, stored in enumerate(form.words):
            mask = 1 << place
            if not mask & missing or (mask > said) != after:
                continue
            if len(word.folded) == 1 or (len(stored) == 1 and after and not word.everyday):
                if word.folded[0] == stored[0]:
                    yield mask, _INITIAL
            elif not word.everyday and stored in self._sounds:
                if len(stored) > 3 and OSA.distance(word.latin, stored, score_cutoff=1) == 1:
                    yield mask, _NEAR_SPELLING
                elif OSA.normalized_similarity(word.sounds, self._sounds[stored]) >= 0.7:
                    yield mask, _NEAR_SOUND

    def _record(self, form: Form, stretch: _Stretch) -> None:
        start, end, said, quality, kind = stretch
        self._keep(form, start, end, rank(form, said), quality, kind)
        before = self._query.folded[start - 1] if start else ""
        if before in english.PREFIXES and not form.title and said & form.core:
            ranked = rank(form, said, before in english.SURNAME_TITLES)
            self._keep(form, start - 1, end, ranked, quality * _ADDED_TITLE, kind)

    def _keep(
        self,
        form: Form,
        start: int,
        end: int,
        ranked: tuple[float, Kind] | None,
        quality: float,
        kind: Kind | None,
    ) -> None:
        if ranked:
            best = self.found.setdefault((start, end), {})
            score = round(ranked[0] * quality, 3)
            if form.id not in best or best[form.id][0] < score:
                best[form.id] = score, kind or ranked[1]


def _place(form: Form, reading: Reading, said: int) -> int:
    """The mask of the words, not said yet, that `reading` stands for; 0 if there are none."""
    mask = form.terms[reading.term]
    if mask & said:
        free = (at for at, word in enumerate(form.words) if word == reading.term)
        return next((1 << at for at in free if not said >> at & 1), 0)
    # Bob is not Ann Robert.
    if reading.likeness is NICKNAME and mask != form.given and reading.term not in english.KIN:
        return 0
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
