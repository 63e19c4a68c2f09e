"""The bodies as the OpenAPI document shows them. `profiles.validation` is what checks them."""

from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import ConfigDict, Field, TypeAdapter, with_config

from nlu_common.serving.web.openapi import json_body
from nlu_common.wire.lists import LIST_NAME
from personalization_service.importers import MEDIA_TYPES
from personalization_service.profiles import limits

LIST_NAME_SCHEMA: dict[str, Any] = {
    "pattern": f"^{LIST_NAME.pattern}$",
    "maxLength": limits.MAX_CHARACTERS,
}
Text = Annotated[str, Field(min_length=1, max_length=limits.MAX_CHARACTERS)]
Alias = Annotated[str, Field(max_length=limits.MAX_CHARACTERS)]


@dataclass
class UploadedEntry:
    """A missing id is assigned. Other fields are not stored, and the receipt names them."""

    name: Text
    id: Text | None = None
    aliases: Annotated[list[Alias], Field(max_length=limits.MAX_ALIASES)] | None = None


@with_config(ConfigDict(extra="forbid"))
@dataclass
class ListPatch:
    """Removes, then adds. Adding a known id replaces it; removing an unknown one is fine."""

    add: list[Text | UploadedEntry] | None = None
    remove: list[Text] | None = None


_MAY = {"id": "c17", "name": "May Lee", "aliases": ["boss"]}
_FILE_EXAMPLES = {
    "text/csv": "First Name,Last Name,Nickname\nMay,Lee,boss\n",
    "text/plain": "May Lee\nRobert Chen\n",
}
_VCARD_EXAMPLE = "BEGIN:VCARD\nVERSION:3.0\nFN:May Lee\nEND:VCARD\n"

PROFILE_BODY = json_body(
    TypeAdapter(dict[str, list[Text | UploadedEntry]]),
    phone={"contacts": [_MAY, "Robert Chen"], "apps": ["Netflix"]},
)
PROFILE_BODY["application/json"]["schema"] |= {
    "propertyNames": LIST_NAME_SCHEMA,
    "maxProperties": limits.MAX_LISTS,
}
LIST_BODY = json_body(TypeAdapter(list[Text | UploadedEntry]), contacts=[_MAY, "Robert Chen"]) | {
    media: {"schema": {"type": "string"}, "example": _FILE_EXAMPLES.get(media, _VCARD_EXAMPLE)}
    for media in MEDIA_TYPES
}
PATCH_BODY = json_body(TypeAdapter(ListPatch), one_change={"add": [_MAY], "remove": ["c4"]})
