"""Runs services: their sockets, their worker processes, and the parent that watches those."""
