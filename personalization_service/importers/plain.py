"""Reads a name from each line."""

from collections.abc import Iterator

from personalization_service.importers.collector import Collector, tidy
from personalization_service.importers.text import LineError


def read_plain(lines: Iterator[str], collector: Collector) -> None:
    for number, line in enumerate(lines, 1):
        name = tidy(line)
        if name.upper() == "BEGIN:VCARD":
            # Read as names, its phone numbers and addresses would be stored.
            raise LineError(number, "this is a vCard, so send it as text/vcard")
        if name:
            collector.add(number, name)
