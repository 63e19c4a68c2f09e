"""How well some of a name's words name it, as a person would judge."""

from collections.abc import Collection, Mapping

from nlu_common.wire.spans import MAX_MATCHES, Kind, Span
from personalization_service.matching import english
from personalization_service.matching.forms import Form
from personalization_service.matching.query import Query

_WHOLE = 1.0
_WHOLE_BUT_EXTRAS = 0.98
_TITLED_PART = 0.92
_GIVEN_NAME = 0.9
_OTHER_PART = 0.8
_ROLE = 0.75
# "Aunt Carol" for Carol Diaz.
_ADDED_TITLE = 0.95


def rank(form: Form, said: int, expects_surname: bool = False) -> tuple[float, Kind] | None:
    """The score of saying exactly the words in the mask `said`; None if they name nothing.

    The length of the rest counts for nothing: "Sam" names Sam Adler and Sam de la Cruz equally.
    """
    one_word = form.core == form.given
    if said & form.core == form.core and not (one_word and form.title & ~said):
        if not (form.title | form.note) & ~said:
            return _WHOLE, "full"
        # "Sam (work)" is one more Sam, but "Duolingo: Lessons" is the Duolingo.
        return (_GIVEN_NAME if one_word and form.note_is_bracketed else _WHOLE_BUT_EXTRAS), "full"
    if said & form.core and _tells(form, said):
        if said & (form.title | form.note):
            return _TITLED_PART, "part"
        is_expected = bool(said & form.given) != expects_surname
        return (_GIVEN_NAME if is_expected else _OTHER_PART), "part"
    if said & form.telling or (form.note and said & form.note == form.note):
        return _ROLE, "part"
    return None


def _tells(form: Form, said: int) -> bool:
    if said & form.telling:
        return True
    # In a script without spaces each character is a word, and it takes two to tell anything.
    return (said & form.core).bit_count() > 1 and not form.words[0].isascii()


class Scores:
    """The best score that each entry has earned for each stretch of one query."""

    def __init__(self, query: Query) -> None:
        self._query = query
        self._best: dict[tuple[int, int], dict[str, tuple[float, Kind]]] = {}

    def record(
        self, form: Form, start: int, end: int, said: int, quality: float, kind: Kind | None
    ) -> None:
        if ranked := rank(form, said):
            self._keep(start, end, form.id, ranked[0] * quality, kind or ranked[1])
        before = self._query.folded[start - 1] if start else ""
        if before in english.PREFIXES and not form.title and said & form.core:
            ranked = rank(form, said, expects_surname=before in english.SURNAME_TITLES)
            if ranked:
                score = ranked[0] * quality * _ADDED_TITLE
                self._keep(start - 1, end, form.id, score, kind or ranked[1])

    def _keep(self, start: int, end: int, entry_id: str, score: float, kind: Kind) -> None:
        best = self._best.setdefault((start, end), {})
        score = int(score * 1000 + 0.5) / 1000
        if entry_id not in best or best[entry_id][0] < score:
            best[entry_id] = score, kind

    def is_full(self, start: int, end: int, score: float) -> bool:
        """Whether a stretch has no room left for an entry that scores less than `score`."""
        best = self._best.get((start, end), {})
        return len(best) >= MAX_MATCHES and sorted(best.values())[-MAX_MATCHES][0] > score

    def spans(
        self, list_name: str, candidates: Collection[str], closing_marks: Mapping[str, str]
    ) -> list[Span]:
        """`closing_marks` has the "!" of Yahoo!, which a span takes in if the text has it too."""
        offsets = self._query.offsets
        spans = []
        for (start, end), best in sorted(self._best.items()):
            groups: dict[tuple[float, Kind], list[str]] = {}
            for place, entry_id in enumerate(sorted(best, key=best.__getitem__, reverse=True)):
                if place < MAX_MATCHES or entry_id in candidates:
                    groups.setdefault(best[entry_id], []).append(entry_id)
            for (score, kind), ids in groups.items():
                first, last = offsets[start][0], offsets[end - 1][1]
                mark = closing_marks.get(ids[0], "") if kind == "full" else ""
                if mark and self._query.text.startswith(mark, last):
                    last += 1
                spans.append(Span(list_name, first, last, kind, score, tuple(ids)))
        return spans
