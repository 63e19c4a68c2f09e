"""Matches a text against a profile."""

from collections.abc import Collection, Iterable, Mapping, Sequence

from rapidfuzz.distance import OSA

from nlu_common.wire.spans import MAX_MATCHES, Span
from personalization_service.entries import EntryKey
from personalization_service.matching import keys
from personalization_service.matching.alignment import Alignment
from personalization_service.matching.forms import Form, form_of
from personalization_service.matching.guesses import guessed_readings
from personalization_service.matching.likeness import EXACT, MISHEARD, Reading
from personalization_service.matching.mishearing import mishearings
from personalization_service.matching.pages import Listing, Page
from personalization_service.matching.query import Query
from personalization_service.matching.scoreboard import Scoreboard

# How many namesakes are looked through for one whose other name was said with a slip.
_MAX_NAMESAKES = 100


def match(
    query: Query, lists: Mapping[str, Sequence[Page]], candidates: Collection[str] = ()
) -> list[Span]:
    """Every stretch of the query that names entries: by list, in text order, and then best first.

    A stretch keeps its best `MAX_MATCHES` entries, and those with the ids of `candidates` besides.
    """
    spans = []
    for name, pages in lists.items():
        if hits := _hits(query, pages):
            spans += _score(query, Listing(pages, candidates), hits).spans(name)
    return spans


def score(query: Query, listing: Listing) -> Scoreboard:
    return _score(query, listing, _hits(query, listing.pages))


def _hits(query: Query, pages: Sequence[Page]) -> list[tuple[Page, set[int]]]:
    """Each page that has some of the query's probes, with their hashes."""
    return [
        (page, present)
        for page in pages
        if (present := page.index.present(query.probes(page.index.consonants_in_key)))
    ]


def _score(query: Query, listing: Listing, hits: list[tuple[Page, set[int]]]) -> Scoreboard:
    scores = Scoreboard(query, listing)
    names = sum([page.index.form_count for page in listing.pages])
    for page, present in hits:
        _PageScorer(query, listing, page, scores).score(present, names)
    return scores


class _PageScorer:
    def __init__(self, query: Query, listing: Listing, page: Page, scores: Scoreboard) -> None:
        self._query, self._listing, self._page, self._scores = query, listing, page, scores
        self._index, self._memo = page.index, page.index.memo(query.lexicon)

    def score(self, present: set[int], names: int) -> None:
        query, index, scores = self._query, self._index, self._scores
        readings = query.readings(present)
        readings += guessed_readings(query, index, self._memo, present)
        if readings:
            alignment = Alignment(query, readings + query.fillers, scores)
            for reading in readings:
                if scores.steps_left <= 0:
                    return
                self._try(reading, alignment)
        for start, end, number, similarity in mishearings(query, index, self._memo, present, names):
            if scores.steps_left <= 0:
                return
            for _, key, form in self._open([number]):
                quality = MISHEARD.quality * similarity
                scores.record(key, form, start, end, form.core, quality, MISHEARD.kind)

    def _open(self, numbers: Iterable[int], most: int = 0) -> list[tuple[int, EntryKey, Form]]:
        """Each form's number, its entry and itself, less those of entries that are gone."""
        index, forms, opened = self._index, self._memo.forms, []
        for number in numbers:
            if number >= index.form_count:
                continue
            if number not in forms:
                form = form_of(index.name(number), self._query.lexicon)
                forms[number] = *index.owner_of(number), form
            stored, weight, form = forms[number]
            if key := self._listing.admit(self._page, stored, weight):
                opened.append((number, key, form))
                if len(opened) == most:
                    break
        return opened

    def _try(self, reading: Reading, alignment: Alignment) -> None:
        """Scores the forms with a term. Of many, the best alone and those with a neighbour."""
        start, end, term, likeness = reading
        self._scores.steps_left -= 1
        numbers = self._index.filed_under(term)
        outdone = likeness is not EXACT and self._scores.is_full(start, end, likeness.quality)
        if len(numbers) > MAX_MATCHES or outdone:
            favoured = self._listing.favoured(self._page, numbers)
            for _, key, form in () if outdone else self._open(numbers, MAX_MATCHES + len(favoured)):
                alignment.keep_alone(key, form, reading)
            numbers = self._with_neighbours(reading, alignment) + favoured
        else:
            numbers = sorted(numbers)
        for number, key, form in self._open(numbers):
            alignment.grow(number, key, form, reading)

    def _with_neighbours(self, reading: Reading, alignment: Alignment) -> list[int]:
        """Of the many forms with a term, those that have a word beside it too."""
        start, end, term, likeness = reading
        readings, doubtful = alignment.neighbours(start, end)
        self._scores.steps_left -= len(readings)
        found = []
        for other in readings:
            for pair in (term + other.term, other.term + term):
                if both := self._index.filed_under(pair):
                    found += [number for number, _, _ in self._open(both, MAX_MATCHES)]
        for at in doubtful if likeness.kind in (None, "nickname") else ():
            found += self._namesakes(term, self._query.folded[at])
        return found

    def _namesakes(self, term: str, said: str) -> list[int]:
        """Of the many forms with `term`, those with a word that `said` begins or nearly spells."""
        by_first, by_last = keys.namesake_keys(term, said)
        if len(said) == 1:
            return [n for n, _, _ in self._open(self._index.filed_under(by_first), MAX_MATCHES)]
        numbers = [self._index.filed_under(key)[:_MAX_NAMESAKES] for key in (by_first, by_last)]
        lines = self._index.lines(sorted({*numbers[0], *numbers[1]}))
        self._scores.steps_left -= len(lines) // MAX_MATCHES
        # A word that is one slip away has one of these whole.
        half = len(said) // 2
        head, tail = said[:half], said[half + 1 :]
        return [
            number
            for number, line in lines.items()
            if head in line or tail in line
            if any(OSA.distance(said, word) <= 1 for word in line.partition("|")[0].split())
        ][:MAX_MATCHES]
