"""One personal list, indexed so that no kind of match scans it."""

from collections.abc import Collection, Iterator, Sequence

from nlu_common.spans import MAX_MATCHES, Kind, Span
from personalization_service.entries import Entry
from personalization_service.matching.alignment import Alignment
from personalization_service.matching.forms import Form, forms_of
from personalization_service.matching.query import Query
from personalization_service.matching.ranking import rank
from personalization_service.matching.vocabulary import Reading, Vocabulary

_BYTES_PER_FORM = 500
_BYTES_PER_TERM = 300


class ListIndex:
    """Never changes once built, so threads may share it."""

    def __init__(self, list_name: str, entries: Sequence[Entry]) -> None:
        self.list_name = list_name
        self._vocabulary = Vocabulary()
        self._forms_by_id: dict[str, list[Form]] = {}
        # The forms that each term can begin a match with; those that it names best come first.
        self._postings: dict[str, list[Form]] = {}
        size = 0
        for entry in entries:
            forms = self._forms_by_id.setdefault(entry.id, [])
            for name in (entry.name, *entry.aliases):
                for form in forms_of(entry.id, name):
                    forms.append(form)
                    self._add(form)
                    size += _BYTES_PER_FORM
        for term, forms in self._postings.items():
            if len(forms) > MAX_MATCHES:
                forms.sort(key=lambda form, term=term: _solo_order(form, term))  # type: ignore[misc]
        self.size_bytes = size + _BYTES_PER_TERM * len(self._postings)

    def _add(self, form: Form) -> None:
        for term, mask in form.terms.items():
            forms = self._postings.setdefault(term, [])
            if mask & (form.core | form.title | form.note):
                forms.append(form)
            if mask & mask - 1 == 0:
                self._vocabulary.add(term)

    def match(self, query: Query, candidates: Collection[str] = ()) -> list[Span]:
        """Every stretch of the query that names entries, in text order and then best first.

        A stretch keeps its best `MAX_MATCHES` entries, and any of `candidates` besides.
        """
        readings = self._vocabulary.readings(query, self._postings)
        if not readings:
            return []
        alignment = Alignment(query, readings, self._vocabulary)
        favoured = [form for id_ in candidates for form in self._forms_by_id.get(id_, ())]
        for reading in readings:
            for form in self._forms_to_try(reading, alignment):
                alignment.grow(form, reading)
            for form in favoured:
                if reading.term in form.terms:
                    alignment.grow(form, reading)
        return [
            Span(self.list_name, query.offsets[start][0], query.offsets[end - 1][1], *group)
            for (start, end), scores in sorted(alignment.found.items())
            for group in _best_groups(scores, candidates)
        ]

    def _forms_to_try(self, reading: Reading, alignment: Alignment) -> list[Form]:
        """The best forms for a term alone, and those that also have the next word."""
        forms = self._postings[reading.term]
        if len(forms) <= MAX_MATCHES:
            return forms
        chosen = forms[:MAX_MATCHES]
        for following in alignment.following(reading.end):
            others = self._postings[following.term]
            if len(others) > MAX_MATCHES:
                rarer, term = (
                    (others, reading.term) if len(others) < len(forms) else (forms, following.term)
                )
                chosen += [form for form in rarer if term in form.terms][:MAX_MATCHES]
        return chosen


def _solo_order(form: Form, term: str) -> tuple[float, int]:
    ranked = rank(form, form.terms[term])
    return -ranked[0] if ranked else 0.0, len(form.words)


def _best_groups(
    scores: dict[str, tuple[float, Kind]], candidates: Collection[str]
) -> Iterator[tuple[Kind, float, tuple[str, ...]]]:
    groups: dict[tuple[float, Kind], list[str]] = {}
    for place, id_ in enumerate(sorted(scores, key=lambda id_: -scores[id_][0])):
        if place < MAX_MATCHES or id_ in candidates:
            groups.setdefault(scores[id_], []).append(id_)
    for (score, kind), ids in groups.items():
        yield kind, score, tuple(ids)
