"""Reads a name from each line."""

import re
from collections.abc import Iterator

from personalization_service.importers.collector import Collector, tidy
from personalization_service.importers.text import LineError

# Cut there, a line is still refused, and tidying it cannot hold up other requests.
_FAR_TOO_LONG = 100_000
_JSON = re.compile(r'\[ ?(?:["{]|\]?$)|\{ ?(?:"|$)')


def read_plain(lines: Iterator[str], collector: Collector) -> None:
    for number, line in enumerate(lines, 1):
        name = tidy(line.strip()[:_FAR_TOO_LONG])
        if name.upper() == "BEGIN:VCARD":
            # Read as names, its phone numbers and addresses would be stored.
            raise LineError(number, "this is a vCard, so send it as text/vcard")
        if number == 1 and _JSON.match(name):
            raise LineError(number, "this is JSON, so send it as application/json")
        if name:
            collector.add(number, name)
