"""Reads the words of a value into typed phrases, with the words that a language supplies."""
