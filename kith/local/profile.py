"""One user's lists, indexed in this process."""

from collections.abc import Collection, Iterable, Mapping
from typing import Any

from kith.errors import InvalidInput
from kith.files import DEFAULT_LIST, JSON, FilePath, read_file
from nlu_common.errors import KithError
from nlu_common.wire.frames import Match
from nlu_common.wire.requests import ParseRequest
from nlu_common.wire.spans import TextMatches
from personalization_service.entries import Entry, NewEntry
from personalization_service.importers import read_list
from personalization_service.matching import ListIndex, Query
from personalization_service.profiles.ids import assign_ids
from personalization_service.profiles.json_bodies import read_entries, read_profile
from personalization_service.profiles.validation import Validator, validate_profile

# As in PUT /profile: each entry is a name, {"id", "name", "aliases"} or an Entry.
Lists = Mapping[str, Iterable[str | Mapping[str, Any] | Entry | NewEntry]]

# The ids never leave this process, so their key need not be a secret.
_ID_KEY = b"kith"


class Profile:
    """Checked and indexed once, for any number of parses in any number of threads."""

    def __init__(self, lists: Lists) -> None:
        try:
            checked = validate_profile(_as_json(lists))
        except KithError as error:
            raise InvalidInput(str(error)) from None
        self.lists = {name: assign_ids(entries, _ID_KEY) for name, entries in checked.items()}
        self._entries = {(name, e.id): e for name, entries in self.lists.items() for e in entries}
        self._indexes = {name: ListIndex(name, entries) for name, entries in self.lists.items()}

    @classmethod
    def from_files(
        cls, *files: FilePath | tuple[str, FilePath], encoding: str | None = None
    ) -> "Profile":
        """Joins JSON profiles, address books of contacts, and pairs of a list's name and file."""
        lists: dict[str, list[NewEntry]] = {}
        for file in files:
            list_name, path = file if isinstance(file, tuple) else (None, file)
            for name, entries in _read(path, list_name, encoding).items():
                known = set(lists.setdefault(name, []))
                lists[name] += (entry for entry in entries if entry not in known)
        return cls(lists)

    def entry(self, match: Match) -> Entry:
        """The entry that a match of a parse with this profile names."""
        return self._entries[match.list, match.id]

    def match(self, request: ParseRequest, lists: Collection[str]) -> TextMatches:
        """What the personalization service would answer for a model that consults `lists`."""
        names = tuple(name for name in lists if name in self._indexes)
        query = Query(request.text)
        candidates = request.context.candidates if request.context else ()
        spans = [span for name in names for span in self._indexes[name].match(query, candidates)]
        return TextMatches(names, spans)


def _read(path: FilePath, list_name: str | None, encoding: str | None) -> dict[str, list[NewEntry]]:
    data, media_type = read_file(path)
    try:
        if media_type != JSON:
            return {list_name or DEFAULT_LIST: read_list(data, media_type, encoding).entries}
        if list_name:
            return {list_name: read_entries(data, encoding, Validator(), list_name)}
        return read_profile(data, encoding)
    except KithError as error:
        raise InvalidInput(f"{path}: {error}") from None


def _as_json(value: object, depth: int = 0) -> object:
    """Turns typed entries into objects, and leaves what is wrong for the validator to name."""
    if isinstance(value, Entry | NewEntry):
        return {"id": value.id, "name": value.name, "aliases": value.aliases}
    if depth == 0 and isinstance(value, Mapping):
        return {name: _as_json(entries, 1) for name, entries in value.items()}
    if depth == 1 and isinstance(value, Iterable) and not isinstance(value, str | bytes | Mapping):
        return (_as_json(entry, 2) for entry in value)
    return value
