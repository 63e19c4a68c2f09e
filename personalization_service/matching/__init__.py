"""Finds where a text names the entries of a personal list. No I/O."""

from personalization_service.matching.index import ListIndex
from personalization_service.matching.query import Query

__all__ = ["ListIndex", "Query"]
