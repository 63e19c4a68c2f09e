"""Fitting a network to a corpus, and calibrating it."""
