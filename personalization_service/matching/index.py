"""One personal list, indexed so that no kind of match scans it."""

from collections.abc import Collection, Iterator, Sequence
from typing import Any

from nlu_common.wire.spans import MAX_MATCHES, Span
from personalization_service.entries import Entry
from personalization_service.matching.alignment import Alignment
from personalization_service.matching.buckets import bucket
from personalization_service.matching.forms import Form, forms_of
from personalization_service.matching.likeness import EXACT, MISHEARD, Reading
from personalization_service.matching.mishearing import Mishearings
from personalization_service.matching.query import Query
from personalization_service.matching.ranking import Scores, rank
from personalization_service.matching.sounds import pronounce
from personalization_service.matching.vocabulary import Vocabulary

# How many namesakes are looked through for the one with the initial that was said.
_MAX_NAMESAKES = 100
# For `size_bytes`, from tracemalloc and rounded up.
_BYTES_EMPTY, _BYTES_PER_FORM, _BYTES_PER_TERM, _BYTES_PER_KEY = 2_500, 320, 80, 140


class ListIndex:
    """Never changes once built, so threads may share it."""

    def __init__(self, list_name: str, entries: Sequence[Entry]) -> None:
        self.list_name = list_name
        forms = [
            form
            for entry in entries
            for name in (entry.name, *entry.aliases)
            for form in forms_of(entry.id, name)
        ]
        self._numbers_by_id = bucket((form.id, number) for number, form in enumerate(forms))
        self._closing_marks = {
            e.id: e.name[-1] for e in entries if e.name.endswith(("!", "?", "#"))
        }
        self._postings = _postings(forms)
        words = {word: None for form in forms for word in form.words}
        sounds = {word: pronounce(word) for word in words if word.isascii() and word.isalpha()}
        self._vocabulary = Vocabulary(
            sounds,
            native_words=(word for word in words if not word.isascii()),
            one_word_names=(f.words[f.core.bit_length() - 1] for f in forms if f.core == f.given),
        )
        names = ((number, form.words_in(form.core)) for number, form in enumerate(forms))
        self._mishearings = Mishearings(names, len(forms), sounds)
        # The garbage collector stops walking plain tuples, and a service caches millions.
        self._rows: list[tuple[Any, ...]] = [tuple(form) for form in forms]
        keys = len(self._postings) + self._vocabulary.key_count + self._mishearings.key_count
        self.size_bytes = _BYTES_EMPTY + _BYTES_PER_KEY * keys + sum(map(_size, forms))

    def match(self, query: Query, candidates: Collection[str] = ()) -> list[Span]:
        """Every stretch of the query that names entries, in text order and then best first.

        A stretch keeps its best `MAX_MATCHES` entries, and any of `candidates` besides.
        """
        readings = self._vocabulary.readings(query, self._postings)
        mishearings = list(self._mishearings.find(query))
        if not readings and not mishearings:
            return []
        scores = Scores(query)
        favoured = [number for id_ in candidates for number in self._numbers_by_id.get(id_, ())]
        if readings:
            alignment = Alignment(query, readings, scores)
            by_term = bucket((term, n) for n in favoured for term in self._form(n).terms)
            for reading in readings:
                self._try(reading, query, alignment, scores)
                for number in by_term.get(reading.term, ()):
                    alignment.grow(number, self._form(number), reading)
        for start, end, numbers, similarity in mishearings:
            wanted = set(favoured).intersection(numbers) if favoured else ()
            for form in map(self._form, (*numbers[:MAX_MATCHES], *wanted)):
                quality = MISHEARD.quality * similarity
                scores.record(form, start, end, form.core, quality, MISHEARD.kind)
        return scores.spans(self.list_name, candidates, self._closing_marks)

    def _form(self, number: int) -> Form:
        return tuple.__new__(Form, self._rows[number])

    def _try(self, reading: Reading, query: Query, alignment: Alignment, scores: Scores) -> None:
        """Scores the forms with a term. Of many, the best alone and those with the next word."""
        start, end, term, likeness = reading
        numbers = self._postings[term]
        outdone = likeness is not EXACT and scores.is_full(start, end, likeness.quality)
        if len(numbers) > MAX_MATCHES or outdone:
            for number in () if outdone else numbers[:MAX_MATCHES]:
                alignment.keep_alone(self._form(number), reading)
            numbers = tuple(self._with_next_word(reading, query, alignment))
        for number in numbers:
            alignment.grow(number, self._form(number), reading)

    def _with_next_word(
        self, reading: Reading, query: Query, alignment: Alignment
    ) -> Iterator[int]:
        start, end, term, likeness = reading
        for other in alignment.neighbours(start, end).readings:
            for pair in (term + other.term, other.term + term):
                if pair in self._postings:
                    both = self._postings[pair][:MAX_MATCHES]
                    yield from (number for number in both if term in self._form(number).terms)
        initial = query.folded[end] if end < len(query.folded) else ""
        if len(initial) == 1 and likeness is EXACT:
            namesakes = self._postings[term][:_MAX_NAMESAKES]
            yield from [n for n in namesakes if self._form(n).words[-1][0] == initial][:MAX_MATCHES]


def _postings(forms: list[Form]) -> dict[str, tuple[int, ...]]:
    """For each term, the forms whose match it can begin. Where they are many, the best first."""
    postings = bucket(
        (term, number)
        for number, form in enumerate(forms)
        for term, mask in zip(form.terms, form.masks, strict=True)
        if mask & (form.core | form.title | form.note)
    )
    for term, numbers in postings.items():
        if len(numbers) > MAX_MATCHES:
            by_rank = bucket((_solo_order(forms[number], term), number) for number in numbers)
            postings[term] = tuple(number for key in sorted(by_rank) for number in by_rank[key])
    # A filler begins no match, but may be part of one.
    for form in forms:
        for term in form.terms:
            postings.setdefault(term, ())
    return postings


def _solo_order(form: Form, term: str) -> tuple[float, int]:
    ranked = rank(form, form.masks[form.terms.index(term)])
    return -ranked[0] if ranked else 0.0, len(form.words)


def _size(form: Form) -> int:
    characters = len(form.id) + sum(map(len, form.terms))
    return _BYTES_PER_FORM + _BYTES_PER_TERM * len(form.terms) + 4 * characters
