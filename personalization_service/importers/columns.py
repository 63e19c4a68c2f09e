"""Tells from a table's header which columns hold names."""

import re
from collections.abc import Sequence
from dataclasses import dataclass

from nlu_common.languages import DEFAULT_LANGUAGE
from nlu_common.text.folding import fold
from personalization_service.importers.collector import tidy
from personalization_service.matching.lexicon import lexicon_of
from personalization_service.profiles.limits import MAX_ALIASES

_HEADINGS = {
    "whole": "name fullname displayname contactname names",
    "prefix": "nameprefix prefix salutation",
    "title": "title",
    "given": "firstname givenname first given forename fname",
    "middle": "middlename additionalname middle",
    "family": "lastname familyname surname last family lname",
    "suffix": "namesuffix suffix",
    "alias": "nickname nicknames alias aliases aka alsoknownas",
    "organization": "company companyname organization organisation organizationname "
    "organisationname organization1name org business businessname",
    "id": "id uid contactid",
}
_ROLES = {heading: role for role, headings in _HEADINGS.items() for heading in headings.split()}
# Headings that name an entry only if no column says so more plainly.
_THING = re.compile(r"(?:contact|person|app|application|playlist|event|task|todo|item|website)s?")
_NAME_OF_SOMETHING = re.compile(
    r"(?!user|file|host|domain|group|phonetic).{1,20}name|nameof.{1,20}"
)
_ALIAS_SEPARATOR = re.compile(r":::|[;,|\n]")
_NAME_PARTS = ("prefix", "given", "middle", "family", "suffix")


@dataclass(frozen=True, slots=True)
class Columns:
    headings: Sequence[str]
    # The places of the columns that play each role.
    roles: dict[str, list[int]]
    # Whether a heading says "name" in so many words, and not just "Contacts" as a title might.
    is_plain: bool

    def read(self, row: Sequence[str]) -> tuple[str, list[str], str, set[int]]:
        """A row's name, aliases and id, and the places of the cells that those came from."""
        filled = {
            role: at
            for role, places in self.roles.items()
            for at in reversed(places)
            if at < len(row) and row[at].strip()
        }
        cells = {role: tidy(row[at]) for role, at in filled.items()}
        # Outlook's Title is "Dr."; elsewhere it is a job.
        if fold(cells.get("title", "")) in lexicon_of(DEFAULT_LANGUAGE).titles:
            cells["prefix"] = cells["title"]
        else:
            filled.pop("title", None)
        name = cells.get("whole", "")
        if "given" not in self.roles and cells.get("family", "").casefold() not in name.casefold():
            cells["given"], name = name, ""  # The columns are Name and Surname.
        if not name and cells.keys() & {"given", "middle", "family"}:
            name = tidy(" ".join(cells.get(part, "") for part in _NAME_PARTS))
        if name:
            filled.pop("organization", None)
        alias_places = [at for at in self.roles.get("alias", ()) if at < len(row)]
        aliases = [tidy(alias) for at in alias_places for alias in _ALIAS_SEPARATOR.split(row[at])]
        name = name or cells.get("organization", "") or next(filter(None, aliases), "")
        return name, aliases, cells.get("id", ""), {*filled.values(), *alias_places}

    @property
    def is_ambiguous(self) -> bool:
        return not self.is_plain and len(self.roles.get("whole", ())) > 1


def find_columns(row: Sequence[str]) -> Columns | None:
    """The roles of a header's columns; None if `row` has no name column."""
    keys = [fold(cell) if len(cell) < 100 else "" for cell in row]
    roles: dict[str, list[int]] = {}
    for at, key in enumerate(keys):
        if role := _ROLES.get(key) or _ROLES.get(key.rstrip("0123456789")):
            roles[role] = [*roles.get(role, ()), at][: MAX_ALIASES + 1]
    is_plain = bool(roles.keys() & {"whole", "given", "family"})
    if not is_plain:
        unclaimed = [(at, key) for at, key in enumerate(keys) if key not in _ROLES]
        whole = (
            [at for at, key in unclaimed if _NAME_OF_SOMETHING.fullmatch(key)]
            or [at for at, key in unclaimed if _THING.fullmatch(key)]
            or ([] if "organization" in roles else roles.pop("title", []))
        )
        if whole:
            roles["whole"] = whole
        elif "organization" not in roles:
            return None
    return Columns([tidy(cell) for cell in row], roles, is_plain)
