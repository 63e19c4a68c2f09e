"""The role of each decoded slot."""

from nlu_service.decoding.softmax import softmax
from nlu_service.decoding.tags import Chunk
from nlu_service.model.network import Array
from nlu_service.model.schema import EXCLUDED, RETRACTED, Schema


class RoleDecoder:
    def __init__(self, schema: Schema) -> None:
        # For each intent and slot: the roles that it may have, by their column of the word scores.
        self._allowed = [
            [
                [
                    (column, role)
                    for column, role in enumerate(schema.roles, 1)
                    if role in (None, EXCLUDED, RETRACTED, *intent.roles.get(slot, ()))
                ]
                if slot in intent.slots
                else []
                for slot in schema.slots
            ]
            for intent in schema.intents.values()
        ]

    def best(self, intent: int, chunk: Chunk, word_scores: Array) -> tuple[str | None, float]:
        """The likeliest role, and its probability."""
        scores = word_scores[chunk.start].tolist()
        allowed = self._allowed[intent][chunk.slot]
        shares = softmax([scores[column] for column, _ in allowed])
        return allowed[shares.index(highest := max(shares))][1], highest
