from nlu_common.languages import language_of
from nlu_service.values.registry import resolve
from nlu_service.values.said import Said, Situation


def resolved(slot_type, sentence, *, now=None, hints="", language="en"):
    """The value of the bracketed slot, or of the whole sentence if it has none."""
    marked, _, after = sentence.partition("]")
    before, _, slot = marked.rpartition("[")
    situation = Situation(language_of(language), now, hints.split())
    return resolve(slot_type, Said(slot, before, after), situation)


def table(rows):
    return [[cell.strip() for cell in row.split("|")] for row in rows.strip().splitlines()]
