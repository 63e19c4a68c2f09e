"""Reads, checks, indexes and edits the lists of users and groups."""
