"""Gives each slot the synonyms that the data has for it."""

from collections import defaultdict

from nlu_service.model.schema import Schema
from nlu_training.data.readers.dataset import Dataset


def give_synonyms(dataset: Dataset, schema: Schema, slot_values: dict[str, list[str]]) -> None:
    """A synonym that names no slot goes to those seen with one of its wordings.

    If there are none, it goes to all that the examples mark.
    """
    marked = {mention.slot for example in dataset.examples for mention in example.mentions}
    holders = defaultdict(set)
    for example in dataset.examples:
        for mention in example.mentions:
            holders[example.value_of(mention).lower()].add(mention.slot)
    for slot, values in slot_values.items():
        for value in values:
            holders[value.lower()].add(slot)
    groups = defaultdict(list)
    for wording, canonical in dataset.synonyms.get(None, {}).items():
        groups[canonical].append(wording)
    for canonical, wordings in groups.items():
        seen = {slot for wording in wordings for slot in holders[wording]}
        for slot in seen or marked:
            schema.slots[slot].synonyms.update(dict.fromkeys(wordings, canonical))
    for name, synonyms in dataset.synonyms.items():
        if name in schema.slots:
            schema.slots[name].synonyms.update(synonyms)
