"""Reads a name from each line."""

import re
from collections.abc import Iterator

from personalization_service.importers.collector import Collector, tidy
from personalization_service.importers.columns import find_columns
from personalization_service.importers.table import MAX_HEADER_CHARACTERS, SEPARATORS, cells_of
from personalization_service.importers.text import LineError

# Cut there, a line is still refused, and tidying it cannot hold up other requests.
_FAR_TOO_LONG = 100_000
_JSON = re.compile(r'\[ ?(?:["{]|\]?$)|\{ ?(?:"|$)')
_SEPARATOR = re.compile(f"[{SEPARATORS}]")
# Seven digits or more that are no date, or an email address.
_CONTACT_DETAIL = re.compile(
    r"(?!\d{4}-\d\d-\d\d$|\d\d?[./-]\d\d?[./-]\d{4}$)\+?(?:[ ()./-]*+\d){7,}+|[^@\s]++@\w[^@\s]*"
)


def read_plain(lines: Iterator[str], collector: Collector) -> None:
    is_first_row = True
    for number, line in enumerate(lines, 1):
        name = tidy(line.strip()[:_FAR_TOO_LONG])
        if name.upper() == "BEGIN:VCARD":
            # Read as names, its phone numbers and addresses would be stored.
            raise LineError(number, "this is a vCard, so send it as text/vcard")
        if number == 1 and _JSON.match(name):
            raise LineError(number, "this is JSON, so send it as application/json")
        if _SEPARATOR.search(row := line.strip()[:MAX_HEADER_CHARACTERS]):
            if (is_first_row and _is_header(row)) or _has_contact_detail(row):
                raise LineError(number, "this is a table, so send it as text/csv, with a header")
            is_first_row = False
        if name:
            collector.add(number, name)


def _is_header(line: str) -> bool:
    rows = (cells_of(line, separator) for separator in SEPARATORS if separator in line)
    return any((columns := find_columns(row)) and columns.is_plain for row in rows)


def _has_contact_detail(line: str) -> bool:
    return any(_CONTACT_DETAIL.fullmatch(cell.strip(' "')) for cell in _SEPARATOR.split(line))
