"""Picks the unlabelled sentences that are most worth labelling, and writes them with guesses."""
