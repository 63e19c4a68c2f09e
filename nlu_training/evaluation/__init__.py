"""Scores a model against labelled examples. Needs no torch."""
