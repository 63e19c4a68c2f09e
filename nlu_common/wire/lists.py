"""What the profile API and its clients say of a list."""

import re
from dataclasses import dataclass

LIST_NAME = re.compile(r"[a-z][a-z0-9_]*")


@dataclass(slots=True)
class Receipt:
    """`lists` counts each list's entries; `skipped` counts imported cards or rows with no name."""

    revision: str
    lists: dict[str, int]
    ignored_fields: list[str]
    skipped: int


@dataclass(slots=True)
class ShownEntry:
    """A member's touch has a `group` and no `name`. With `q`, `group` says whose the entry is."""

    id: str
    name: str = ""
    aliases: tuple[str, ...] = ()
    weight: float | None = None
    group: str | None = None
