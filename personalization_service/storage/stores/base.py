"""What every store can do. None sees anything but opaque names and sealed bytes."""

from collections.abc import AsyncIterator
from typing import NamedTuple, Protocol

from nlu_common.serving.problems import Problem

REVISION_BYTES = 16


class Record(NamedTuple):
    revision: bytes
    sealed: bytes


class StoreError(Problem):
    """The store is down, slow or full. A write that ends so may or may not have been made."""

    def __init__(self, detail: str) -> None:
        super().__init__(503, detail)


class StoreFull(StoreError):
    def __init__(self) -> None:
        super().__init__("The store is full.")


class Store(Protocol):
    """A change is durable, and seen by every reader, once its call returns."""

    async def revision(self, name: str) -> bytes | None:
        """Asked on every match, so its cost must not grow with the record."""

    async def read(self, name: str) -> Record | None: ...

    async def swap(self, name: str, expected: bytes | None, record: Record | None) -> bool:
        """Puts `record` in place if the revision is still `expected`. None is no record."""

    async def delete(self, name: str) -> None:
        """Whatever is there, however damaged."""

    def names(self) -> AsyncIterator[str]:
        """At least once, each record that is there for the whole walk."""

    async def close(self) -> None: ...
