"""The profile API, once for a user's own token and once under `/users/{id}` for an admin's."""

from collections.abc import Awaitable, Callable
from typing import Annotated, Any

from fastapi import APIRouter, Depends, Header, Path, Query, Request, Response
from pydantic_core import to_json

from nlu_common.serving.web.openapi import describe
from nlu_common.wire.lists import Receipt
from personalization_service.api import shapes
from personalization_service.api.receiving import Receiver
from personalization_service.entries import Entry
from personalization_service.importers import MEDIA_TYPES
from personalization_service.index_cache import IndexCache
from personalization_service.profiles.conditions import Condition
from personalization_service.profiles.editor import Editor
from personalization_service.profiles.validation import validate_list_name

_NAME = Path(alias="list", json_schema_extra=shapes.LIST_NAME_SCHEMA, examples=["contacts"])
_IF_MATCH = Header(description="Write only if the profile still has this revision (its `ETag`).")
_IF_NONE_MATCH = Header(description="With `*`, write only if the user has no profile.")
_IDS = Query(alias="id", description="Only the entries with these ids.")


async def _list_name(name: Annotated[str, _NAME]) -> str:
    return validate_list_name(name)


async def _condition(
    if_match: Annotated[list[str] | None, _IF_MATCH] = None,
    if_none_match: Annotated[list[str] | None, _IF_NONE_MATCH] = None,
) -> Condition:
    return Condition(_tags(if_match or []), _tags(if_none_match or []))


def _tags(values: list[str]) -> frozenset[str]:
    """The receipt's revision works as it is, without the quotes of an ETag."""
    return frozenset(tag.strip().strip('"') for value in values for tag in value.split(","))


ListName = Annotated[str, Depends(_list_name)]
Conditional = Annotated[Condition, Depends(_condition)]


def profile_routes(
    prefix: str,
    scope: str,
    owner: Callable[..., Awaitable[str]],
    editor: Editor,
    cache: IndexCache,
    receiver: Receiver,
) -> APIRouter:
    """`owner` checks a token of this `scope`, and says whose profile the request is for."""
    routes = APIRouter(
        tags=[scope], generate_unique_id_function=lambda route: f"{scope}_{route.name}"
    )
    whole, one_list = f"{prefix}/profile", f"{prefix}/profile/{{list}}"
    User = Annotated[str, Depends(owner)]

    def reads(model: object) -> dict[str, Any]:
        return describe(tokens=[scope], errors=[404, 422]) | {"response_model": model}

    def writes(body: dict[str, Any]) -> dict[str, Any]:
        return describe(tokens=[scope], errors=[412, 429], body=body) | {"response_model": Receipt}

    def deletes() -> dict[str, Any]:
        return describe(tokens=[scope], errors=[412, 422]) | {"status_code": 204}

    @routes.get(whole, **reads(dict[str, list[Entry]]))
    async def get_profile(user: User) -> Response:
        """Every list, with full entries."""
        return _reply(*await editor.get_profile(user))

    @routes.put(whole, **writes(shapes.PROFILE_BODY))
    async def put_profile(request: Request, user: User, condition: Conditional) -> Response:
        """Replaces everything that is stored for the user."""
        async with receiver.upload(request, user) as upload:
            return _receipt(await editor.put_profile(user, upload, condition))

    @routes.delete(whole, **deletes())
    async def delete_profile(user: User, condition: Conditional) -> None:
        """Erases the profile. It works twice, and on a damaged record."""
        await editor.delete_profile(user, condition)
        cache.forget(user)

    @routes.get(one_list, **reads(list[Entry]))
    async def get_list(
        user: User, name: ListName, ids: Annotated[list[str] | None, _IDS] = None
    ) -> Response:
        """One list's entries. An id that is not in the list is passed over."""
        return _reply(*await editor.get_list(user, name, None if ids is None else set(ids)))

    @routes.put(one_list, **writes(shapes.LIST_BODY))
    async def put_list(
        request: Request, user: User, name: ListName, condition: Conditional
    ) -> Response:
        """Replaces one list with JSON, vCard, CSV or lines, in UTF-8 or the declared charset."""
        async with receiver.upload(request, user, MEDIA_TYPES) as upload:
            return _receipt(await editor.put_list(user, name, upload, condition))

    @routes.patch(one_list, **writes(shapes.PATCH_BODY))
    async def patch_list(
        request: Request, user: User, name: ListName, condition: Conditional
    ) -> Response:
        """Adds, replaces and removes entries. A list that is not there starts empty."""
        async with receiver.upload(request, user) as upload:
            return _receipt(await editor.patch_list(user, name, upload, condition))

    @routes.delete(one_list, **deletes())
    async def delete_list(user: User, name: ListName, condition: Conditional) -> Response:
        """Erases one list and keeps the others."""
        revision = await editor.delete_list(user, name, condition)
        return Response(status_code=204, headers=_headers(revision) if revision else None)

    return routes


def _receipt(receipt: Receipt) -> Response:
    return _reply(receipt.revision, to_json(receipt))


def _reply(revision: str, body: bytes) -> Response:
    return Response(body, headers=_headers(revision), media_type="application/json")


def _headers(revision: str) -> dict[str, str]:
    return {"ETag": f'"{revision}"', "Cache-Control": "no-store"}
