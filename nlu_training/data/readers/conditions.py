"""What a file may say of an example besides its text, intent and slots."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator

from nlu_training.data.examples import Example
from nlu_training.data.readers.markup import Marked

_Lists = Annotated[
    tuple[str, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)
]


class Conditions(BaseModel, extra="allow"):
    """The fields of `Example` that have these names. Any other key is reported as unused."""

    domain: str | None = None
    slots_known: bool = True
    roles_known: bool = True
    listed: _Lists = ()
    unlisted: _Lists = ()
    previous_intent: str | None = None
    expects: str | None = None

    def example(self, intent: str, marked: Marked) -> Example:
        text, mentions = marked
        fields = {name: getattr(self, name) for name in Conditions.model_fields}
        return Example(text, intent, mentions, **fields)
