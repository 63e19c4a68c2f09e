"""Accuracy of models trained with default settings on public data sets."""
