"""One item of a personal list."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Entry:
    id: str
    name: str
    aliases: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class NewEntry:
    """An entry as uploaded. The service assigns a missing id."""

    name: str
    aliases: tuple[str, ...] = ()
    id: str | None = None
