"""Parses labelled examples with an exported model, just as the service would."""

from collections.abc import Callable, Sequence

from nlu_common.wire.frames import ParseResult
from nlu_common.wire.requests import Context, ParseRequest
from nlu_common.wire.spans import TextMatches
from nlu_service.engine import Engine
from nlu_service.model.schema import Schema
from nlu_training.data.examples import Example

_BATCH = 32


def predict(
    engine: Engine,
    examples: Sequence[Example],
    matches_of: Callable[[Example], TextMatches] | None = None,
) -> list[ParseResult]:
    """Without `matches_of`, the parses are those of a user with no profile."""
    results = []
    for first in range(0, len(examples), _BATCH):
        batch = examples[first : first + _BATCH]
        prepared = [engine.prepare(_request(example, engine.schema)) for example in batch]
        matches = [matches_of(example) for example in batch] if matches_of else None
        results += engine.finish(prepared, matches, "applied" if matches_of else "anonymous")
    return results


def _request(example: Example, schema: Schema) -> ParseRequest:
    # A turn that the model does not know may cost it the example, but must not end the run.
    intent = example.previous_intent if example.previous_intent in schema.intents else None
    expects = example.expects if example.expects in schema.slots else None
    context = Context(intent=intent, expects=expects) if intent or expects else None
    return ParseRequest(text=example.text, context=context)
