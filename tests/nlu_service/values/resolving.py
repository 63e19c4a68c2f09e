from nlu_common.languages import language_of
from nlu_service.values.registry import resolve
from nlu_service.values.said import Said, Situation


def whole(slot_type, sentence, *, now=None, hints="", language="en"):
    """The words and the value of the bracketed slot, or of the whole sentence if it has none."""
    marked, _, after = sentence.partition("]")
    before, _, slot = marked.rpartition("[")
    text = before + slot + after
    said = Said(text, len(before), len(before + slot), range(len(text)))
    said, value = resolve(slot_type, said, Situation(language_of(language), now, hints.split()))
    return said.text, value


def resolved(*arguments, **options):
    return whole(*arguments, **options)[1]


def table(rows):
    return [[cell.strip() for cell in row.split("|")] for row in rows.strip().splitlines()]
