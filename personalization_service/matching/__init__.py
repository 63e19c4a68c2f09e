"""Finds where a text names the entries of personal lists. No I/O."""

from personalization_service.matching.completion import complete
from personalization_service.matching.index import Index
from personalization_service.matching.layout import StaleIndex, index_version
from personalization_service.matching.matcher import match
from personalization_service.matching.pages import Page
from personalization_service.matching.query import Query

__all__ = ["Index", "Page", "Query", "StaleIndex", "complete", "index_version", "match"]
