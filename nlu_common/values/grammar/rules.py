"""The form of a rule of the grammar."""

from collections.abc import Callable
from typing import Any

# Fields of a Phrase, with their values.
Facts = dict[str, Any]
# A pattern over the notation, and what its groups say: facts, or None if it does not fit after all.
Rule = tuple[str, Facts | Callable[..., Facts | None]]
