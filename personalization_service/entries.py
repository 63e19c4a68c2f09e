"""One item of a personal list."""

from dataclasses import dataclass

# A group and an id. One id may be in a user's own list and in any number of groups'.
EntryKey = tuple[str | None, str]


@dataclass(frozen=True, slots=True)
class Entry:
    """`weight`, from 0 to 1, orders the entries that match equally well.

    In a user's own list, one with a `group` and an empty name is a touch: that member's weight and
    further aliases for the group's entry of that id.
    """

    id: str
    name: str
    aliases: tuple[str, ...] = ()
    weight: float | None = None
    group: str | None = None

    @property
    def key(self) -> EntryKey:
        return self.group, self.id


@dataclass(frozen=True, slots=True)
class NewEntry:
    """An entry as uploaded. The service assigns a missing id."""

    name: str
    aliases: tuple[str, ...] = ()
    id: str | None = None
    weight: float | None = None
    group: str | None = None
