"""Checks a profile in its JSON shape. A message names the place of a mistake, never its value."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass

from nlu_common.errors import KithError
from nlu_common.wire.lists import LIST_NAME
from personalization_service.entries import NewEntry
from personalization_service.profiles.limits import MAX_ALIASES, MAX_CHARACTERS, check_size

ENTRY_FIELDS = frozenset({"id", "name", "aliases"})
NOT_A_PROFILE = 'A profile must be a JSON object of lists, such as {"contacts": ["May Lee"]}.'
MAX_REPORTED_FIELDS = 100
_SURROGATE = re.compile("[\ud800-\udfff]")


@dataclass(frozen=True)
class Patch:
    add: list[NewEntry]
    remove: frozenset[str]


def validate_profile(profile: object) -> dict[str, list[NewEntry]]:
    if not isinstance(profile, Mapping):
        raise KithError(NOT_A_PROFILE)
    return Validator().profile(profile.items())


def validate_list_name(name: object, place: str = "The list's name") -> str:
    if not (isinstance(name, str) and len(name) <= MAX_CHARACTERS and LIST_NAME.fullmatch(name)):
        raise KithError(
            f"{place} must be lower-case letters, digits and underscores, begin with a letter, "
            f"and keep to the limit of {MAX_CHARACTERS} characters."
        )
    return name


class Validator:
    """Checks one upload. Its arrays may be iterators, which it leaves at the first mistake."""

    def __init__(self) -> None:
        self.ignored_fields: set[str] = set()
        self._entries = 0

    def profile(self, members: Iterable[tuple[object, object]]) -> dict[str, list[NewEntry]]:
        lists: dict[str, list[NewEntry]] = {}
        for number, (key, items) in enumerate(members, 1):
            check_size(lists=number)
            name = validate_list_name(key, f"The name of list {number}")
            if name in lists:
                raise KithError(f"{name} is given twice.")
            lists[name] = self.entries(items, name)
        return lists

    def patch(self, members: Iterable[tuple[object, object]]) -> Patch:
        add: list[NewEntry] | None = None
        remove: frozenset[str] | None = None
        for key, items in members:
            if key == "add" and add is None:
                add = self.entries([] if items is None else items, "add")
            elif key == "remove" and remove is None:
                remove = frozenset(_removed_ids([] if items is None else items))
            else:
                raise KithError("A patch may hold only `add` and `remove`, once each.")
        return Patch(add or [], remove or frozenset())

    def entries(self, items: object, place: str) -> list[NewEntry]:
        entries = []
        first_use: dict[str, int] = {}
        for index, item in enumerate(_array(items, place, "entries")):
            self._entries += 1
            check_size(entries=self._entries)
            entry = self._entry(item, f"{place}[{index}]")
            if entry.id is not None and (first := first_use.setdefault(entry.id, index)) != index:
                raise KithError(f"{place}[{index}].id repeats the id of {place}[{first}].")
            entries.append(entry)
        return entries

    def _entry(self, item: object, place: str) -> NewEntry:
        if isinstance(item, str):
            return NewEntry(_text(item, place))
        if not isinstance(item, dict | Mapping):
            raise KithError(f"{place} must be a name, or an object with a `name`.")
        if "name" not in item:
            raise KithError(f"{place}.name is missing.")
        for field in item.keys() - ENTRY_FIELDS:
            if len(self.ignored_fields) < MAX_REPORTED_FIELDS:
                self.ignored_fields.add(_SURROGATE.sub("?", str(field)[:MAX_CHARACTERS]))
        given_id, aliases = item.get("id"), item.get("aliases")
        return NewEntry(
            _text(item["name"], f"{place}.name"),
            () if aliases is None else _aliases(aliases, f"{place}.aliases"),
            None if given_id is None else _text(given_id, f"{place}.id"),
        )


def _removed_ids(items: object) -> Iterator[str]:
    for index, item in enumerate(_array(items, "remove", "ids")):
        check_size(entries=index + 1)
        yield _text(item, f"remove[{index}]")


def _aliases(items: object, place: str) -> tuple[str, ...]:
    aliases = []
    for index, item in enumerate(_array(items, place, "strings")):
        if index == MAX_ALIASES:
            raise KithError(f"{place} is past the limit of {MAX_ALIASES} aliases an entry.")
        # An address book's empty nickname field is no reason to refuse its owner's contacts.
        if not isinstance(item, str) or item.strip():
            aliases.append(_text(item, f"{place}[{index}]"))
    return tuple(aliases)


def _array(items: object, place: str, of: str) -> Iterable[object]:
    if not isinstance(items, list | tuple | Iterator):
        raise KithError(f"{place} must be an array of {of}.")
    return items


def _text(value: object, place: str) -> str:
    if not isinstance(value, str):
        raise KithError(f"{place} must be a string.")
    if len(value) > MAX_CHARACTERS:
        raise KithError(f"{place} is past the limit of {MAX_CHARACTERS} characters.")
    if not value.strip():
        raise KithError(f"{place} is blank.")
    if not value.isascii() and _SURROGATE.search(value):
        raise KithError(f"{place} holds half of a UTF-16 surrogate pair.")
    return value
