"""The services' API as requests and ways to read their replies, for both clients. No I/O."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from os import PathLike
from typing import Any, Generic, TypeVar
from urllib.parse import quote

import httpx
from pydantic import TypeAdapter
from pydantic_core import to_json

from kith.errors import InvalidInput
from kith.files import JSON, FilePath, read_file
from nlu_common.wire.frames import ParseResult
from nlu_common.wire.lists import Receipt as Receipt
from nlu_common.wire.requests import ParseRequest
from personalization_service.entries import Entry

T = TypeVar("T")
# A function is asked at each call, so that it can renew the token.
Token = str | Callable[[], str] | None
Entries = Iterable[str | Mapping[str, Any] | Entry]

DEFAULT_URL = "http://127.0.0.1:8000"
DEFAULT_PROFILE_URL = "http://127.0.0.1:8001"


@dataclass(slots=True)
class StoredProfile:
    lists: dict[str, list[Entry]]
    revision: str


@dataclass(slots=True)
class Call(Generic[T]):
    request: httpx.Request
    read: Callable[[httpx.Response], T]


def _reader(shape: type[T]) -> Callable[[httpx.Response], T]:
    adapter = TypeAdapter(shape)
    return lambda reply: adapter.validate_json(reply.content)


@dataclass(slots=True)
class _Results:
    results: list[ParseResult]


_result, _results, _receipt = _reader(ParseResult), _reader(_Results), _reader(Receipt)
_entries, _lists = _reader(list[Entry]), _reader(dict[str, list[Entry]])


@dataclass
class Calls:
    url: str
    token: Token
    profile_url: str | None
    profile_token: Token

    def parse(self, request: ParseRequest, token: Token) -> Call[ParseResult]:
        return Call(self._to_nlu("/parse", _fields(request), token), _result)

    def parse_batch(self, requests: list[ParseRequest], token: Token) -> Call[list[ParseResult]]:
        request = self._to_nlu("/parse/batch", {"requests": [*map(_fields, requests)]}, token)
        return Call(request, lambda reply: _results(reply).results)

    def get_profile(self, user: str | None) -> Call[StoredProfile]:
        def read(reply: httpx.Response) -> StoredProfile:
            return StoredProfile(_lists(reply), reply.headers.get("etag", "").strip('W/"'))

        return Call(self._to_profiles("GET", user, None), read)

    def get_list(self, name: str, ids: Iterable[str] | None, user: str | None) -> Call[list[Entry]]:
        request = self._to_profiles("GET", user, name)
        if ids is not None:
            # No entry has an empty id, whereas no `id` at all would fetch every entry.
            request.url = request.url.copy_merge_params({"id": _listed(ids) or [""]})
        return Call(request, _entries)

    def put(
        self,
        name: str | None,
        content: object,
        encoding: str | None,
        user: str | None,
        if_match: str | None,
    ) -> Call[Receipt]:
        """A whole profile if `name` is None. `content` is a file's path, or else sent as JSON."""
        if isinstance(content, str | PathLike):
            body = _file_body(content, encoding, is_profile=name is None)
        else:
            body = _json_body(content)
        return Call(self._to_profiles("PUT", user, name, if_match, body), _receipt)

    def patch(
        self, name: str, add: Entries, remove: Iterable[str], user: str | None, if_match: str | None
    ) -> Call[Receipt]:
        body = _json_body({"add": add, "remove": remove})
        return Call(self._to_profiles("PATCH", user, name, if_match, body), _receipt)

    def delete(self, name: str | None, user: str | None, if_match: str | None) -> Call[None]:
        return Call(self._to_profiles("DELETE", user, name, if_match), lambda _: None)

    def _to_nlu(self, path: str, content: object, token: Token) -> httpx.Request:
        token = self.token if token is None else token
        return _request("POST", self.url.rstrip("/") + path, token, None, _json_body(content))

    def _to_profiles(
        self,
        method: str,
        user: str | None,
        name: str | None,
        if_match: str | None = None,
        body: tuple[bytes, str] | None = None,
    ) -> httpx.Request:
        url = self.profile_url or (self.url.rstrip("/") == DEFAULT_URL and DEFAULT_PROFILE_URL)
        if not url or self.profile_token is None:
            raise InvalidInput("For profiles, give the client `profile_url` and `profile_token`.")
        owner = "" if user is None else f"/users/{_segment(user)}"
        path = f"{owner}/profile" + ("" if name is None else f"/{_segment(name)}")
        return _request(method, url.rstrip("/") + path, self.profile_token, if_match, body)


def _request(
    method: str, url: str, token: Token, if_match: str | None, body: tuple[bytes, str] | None
) -> httpx.Request:
    headers = {} if body is None else {"Content-Type": body[1]}
    if token is not None:
        headers["Authorization"] = f"Bearer {(token() if callable(token) else token).strip()}"
    if if_match is not None:
        headers["If-Match"] = if_match
    for name, value in headers.items():
        if not (value.isascii() and value.isprintable()) or value.endswith(" "):
            raise InvalidInput(f"The value for {name} is empty, or is not one line of ASCII.")
    try:
        request = httpx.Request(method, url, headers=headers, content=body[0] if body else None)
        if request.url.scheme in ("http", "https") and request.url.host:
            return request
    except httpx.InvalidURL:
        pass
    raise InvalidInput(f"A service's address must be a URL such as {DEFAULT_URL}.")


def _fields(request: ParseRequest) -> dict[str, Any]:
    return request.model_dump(mode="json", exclude_defaults=True)


def _json_body(content: object) -> tuple[bytes, str]:
    try:
        return to_json(content, fallback=_as_mapping), JSON
    except (ValueError, TypeError):
        raise InvalidInput(
            "Lists hold only names, mappings and entries, in valid Unicode."
        ) from None


def _as_mapping(value: Any) -> object:
    return dict(value) if isinstance(value, Mapping) else list(value)


def _file_body(path: FilePath, encoding: str | None, is_profile: bool) -> tuple[bytes, str]:
    data, media_type = read_file(path)
    if is_profile and media_type != JSON:
        raise InvalidInput(f"{path}: a whole profile is a JSON file; this one holds a list.")
    return data, f"{media_type}; charset={encoding}" if encoding else media_type


def _listed(ids: Iterable[str]) -> list[str]:
    return [ids] if isinstance(ids, str) else list(ids)


def _segment(text: str) -> str:
    if not text:
        raise InvalidInput("A user's id and a list's name cannot be empty.")
    # Dots too, or a user named ".." would be a step up the path.
    return quote(text, safe="", errors="surrogateescape").replace(".", "%2E")
