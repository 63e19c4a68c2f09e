"""Opens the store that a URL names. One that does not answer is an error, never another store."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path

from nlu_common.errors import KithError
from personalization_service.settings import PersonalizationSettings
from personalization_service.storage.stores.base import Store, StoreError
from personalization_service.storage.stores.sqlite import SqliteStore

SQLITE = "sqlite:///"
REDIS = ("redis://", "rediss://", "redis+cluster://", "rediss+cluster://")
# Redis may be starting along with us, or another worker may be making the SQLite file.
PATIENCE_SECONDS = 3.0


def store_url(settings: PersonalizationSettings) -> str:
    return settings.store or sqlite_url(settings.data_dir / "profiles.sqlite")


def sqlite_url(path: Path) -> str:
    return f"{SQLITE}{path}"


@asynccontextmanager
async def open_store(
    url: str, settings: PersonalizationSettings, *, create: bool = True
) -> AsyncIterator[Store]:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        try:
            store = await _connect(url, settings, create)
            break
        except StoreError as error:
            if time.monotonic() > deadline:
                raise KithError(f"Cannot use the store. {error.__cause__ or error}") from None
            await asyncio.sleep(0.1)
    try:
        yield store
    finally:
        await store.close()


async def _connect(url: str, settings: PersonalizationSettings, create: bool) -> Store:
    if url.startswith(SQLITE):
        path = Path(url.removeprefix(SQLITE))
        if not create and not path.exists():
            raise KithError(f"There is no store at {path}. Is --store or --data-dir missing?")
        return SqliteStore(path, create)
    if not url.startswith(REDIS):
        raise KithError(f"A store's URL begins with {', '.join(REDIS)} or {SQLITE}.")
    # redis-py takes a tenth of a second to import.
    from personalization_service.storage.stores.redis_url import redis_store

    store = redis_store(url, settings)
    try:
        await store.check_server()
    except KithError:
        await store.close()
        raise
    return store
