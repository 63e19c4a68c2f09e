"""Parses in this process, with no service."""
