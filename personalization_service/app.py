"""Puts the personalization service together."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, asynccontextmanager, closing

from nlu_common.auth.server import ServerTokens
from nlu_common.serving.web.service import Service
from personalization_service.api.match_route import add_match_route
from personalization_service.api.owners import USERS, KeepUserIdsEncoded, Owners
from personalization_service.api.profile_routes import profile_routes
from personalization_service.api.receiving import Receiver
from personalization_service.index_cache import IndexCache
from personalization_service.lanes import Lanes
from personalization_service.meter import Meter
from personalization_service.profiles.editor import Editor
from personalization_service.settings import PersonalizationSettings
from personalization_service.storage.stores.opening import open_store, store_url
from personalization_service.storage.vault import Vault

DESCRIPTION = "Keeps each user's lists encrypted, and matches texts against them."


@asynccontextmanager
async def open_service(settings: PersonalizationSettings) -> AsyncIterator[Service]:
    async def check_ready() -> None:
        await vault.check_keys()

    server_tokens = ServerTokens(settings.keys.server_tokens)
    service = Service("personalization", settings, DESCRIPTION, check_ready)
    async with AsyncExitStack() as stack:
        store = await stack.enter_async_context(open_store(store_url(settings), settings))
        vault = Vault(store, settings.keys)
        await vault.check_keys()

        # Lanes of their own, so that a first parse never queues behind uploads.
        editor = Editor(vault, stack.enter_context(closing(Lanes("edit"))))
        indexing = stack.enter_context(closing(Lanes("index")))
        cache = IndexCache(vault, indexing, settings.cache_mib << 20)
        stack.push_async_callback(cache.close)

        owners, parts = Owners(service.tokens), (editor, cache, Receiver())
        service.api.include_router(profile_routes("", "profile", owners.bearer, *parts))
        service.api.include_router(profile_routes(USERS + "{id}", "admin", owners.named, *parts))
        service.api.add_middleware(KeepUserIdsEncoded)
        add_match_route(service, server_tokens, Meter(settings.rate_limit), cache)
        yield service
