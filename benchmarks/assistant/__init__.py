"""Measures the assistant model on public test sets, with and without profiles."""
