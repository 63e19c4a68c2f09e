"""Splitting text into words, and reducing a word to its letters."""
