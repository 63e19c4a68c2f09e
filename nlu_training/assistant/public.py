"""Sends each row of the public data where the recipe's table says, and converts its slots."""

from collections import Counter
from dataclasses import dataclass
from pathlib import Path

from nlu_common.errors import KithError
from nlu_training.assistant.labelling import relabel
from nlu_training.assistant.nested import flatten
from nlu_training.assistant.outlines import breaks, with_leftovers
from nlu_training.assistant.recipe import DROP, INTENT_ONLY, OTHERWISE, OUT_OF_SCOPE, Recipe
from nlu_training.assistant.roles import with_roles
from nlu_training.assistant.sources import Row, read_source
from nlu_training.data.examples import Example
from nlu_training.data.readers import Split
from nlu_training.data.readers.source import BadLine


@dataclass(slots=True)
class Routed:
    row: Row
    # One of ours, or DROP.
    intent: str
    slots_known: bool


class PublicData:
    def __init__(self, recipe: Recipe, data_dir: Path) -> None:
        self._recipe = recipe
        self.rows = [
            self._route(row) for source in recipe.sources for row in read_source(source, data_dir)
        ]

    def kept(self, split: Split) -> list[Routed]:
        return [each for each in self.rows if each.row.split == split and each.intent != DROP]

    def examples(self, split: Split) -> dict[str, list[Example]]:
        """Every row of a split that stays in the data, converted, by source."""
        by_source: dict[str, list[Example]] = {}
        for routed in self.kept(split):
            by_source.setdefault(routed.row.source, []).append(self.convert(routed))
        return by_source

    def ways(self) -> dict[str, Counter[str]]:
        """For each source, how many rows go to our intents, to out_of_scope and out of the data."""
        ways: dict[str, Counter[str]] = {source: Counter() for source in self._recipe.sources}
        for routed in self.rows:
            way = routed.intent if routed.intent in {DROP, OUT_OF_SCOPE} else "in_scope"
            ways[routed.row.source][way] += 1
        return ways

    def convert(self, routed: Routed) -> Example:
        recipe, row = self._recipe, routed.row
        intent = recipe.model_schema.intents[routed.intent]
        if not routed.slots_known or not intent.slots:
            return Example(row.text, routed.intent, (), intent.domain, routed.slots_known)
        try:
            tree = row.tree()
        except BadLine as error:
            raise KithError(f"{row.source}: {row.text!r}: {error}") from None
        marked = flatten(tree, row.text, recipe.slot_table)
        mentions = relabel(row.text, marked, routed.intent, intent.slots, recipe.unmarked)
        example = with_roles(
            Example(row.text, routed.intent, mentions, intent.domain), tree, recipe
        )
        leftovers = {slot: rule for slot, rule in recipe.leftovers.items() if slot in intent.slots}
        return with_leftovers(example, leftovers)

    def lesson(self, routed: Routed) -> Example | None:
        """The converted row, unless it would teach what is not so. It is measured all the same."""
        example = self.convert(routed)
        if breaks(example, self._recipe.misleading):
            return None
        return (
            None if example.slots_known and breaks(example, self._recipe.half_marked) else example
        )

    def _route(self, row: Row) -> Routed:
        table = self._recipe.sources[row.source]
        route = table.get(row.intent) or table.get(OTHERWISE)
        if not route:
            raise KithError(f"the recipe does not say where {row.source}'s {row.intent} goes")
        target = next(
            (
                target
                for pattern, target in route.items()
                if pattern.pattern == OTHERWISE
                or (pattern.search(row.text) and pattern.search(self._undictated(row)))
            ),
            DROP,
        )
        guard = self._recipe.never_out_of_scope
        if target == OUT_OF_SCOPE and guard and guard.search(row.text):
            target = DROP
        return Routed(row, target.removesuffix(INTENT_ONLY), not target.endswith(INTENT_ONLY))

    def _undictated(self, row: Row) -> str:
        """The sentence less its dictated words: "text Ann to check her email" is no e-mail."""
        text = row.text
        for mention in flatten(row.tree(), text, self._recipe.slot_table):
            if mention.slot in self._recipe.dictated_slots:
                text = text[: mention.start].ljust(mention.end) + text[mention.end :]
        return text
