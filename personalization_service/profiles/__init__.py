"""Reads, checks, packs and edits a user's lists."""
