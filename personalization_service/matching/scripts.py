"""Writes names of other scripts in Latin letters."""

from nlu_common.folding import ascii_letters


def romanize(word: str) -> str:
    """A folded word as its bearer might spell it in English."""
    return word if word.isascii() else ascii_letters(word)
