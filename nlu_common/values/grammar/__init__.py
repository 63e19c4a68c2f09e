"""Reads the notation into typed phrases."""
